title: 'The install failed: the bootstrap API never answered'
severity: critical
role: symptom
summary: >-
  The installer timed out waiting for the temporary Kubernetes API. The bootstrap machine did not
  boot, could not pull the release image, or is not reachable through the api name and load balancer
  on port 6443. The installer output alone does not tell which.
remedy: >-
  Collect the log bundle and analyze it together with this log. If SSH fails as well, read the
  console of the bootstrap machine.
commands:
  - {why: Collect the bootstrap logs, run: openshift-install gather bootstrap --dir .}
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
match:
  - log: installer
    regex: 'Failed waiting for Kubernetes API|waiting for Kubernetes API: context deadline exceeded'
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: level=error msg="Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host"
quiet:
  a later run succeeded:
    - log: installer
      line: level=error msg="Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host"
    - {log: installer, line: level=info msg="Install complete!"}
