title: 'The install failed: the control plane never took over from the bootstrap machine'
severity: critical
role: symptom
summary: >-
  The temporary API came up, but bootstrapping timed out. The control-plane machines did not all
  join, or etcd and the API server did not start on them. They need api-int on ports 22623 and 6443,
  the registry, and each other.
remedy: >-
  Check that three control-plane nodes are registered and Ready. Read the console of any that is
  missing, and collect the log bundle.
commands:
  - {why: See which nodes joined, run: oc --kubeconfig auth/kubeconfig get nodes}
  - {why: Collect the bootstrap logs, run: openshift-install gather bootstrap --dir .}
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/issues/4187
match:
  - {log: installer, regex: failed to wait for bootstrapping to complete}
  - not:
      log: installer
      regex: safe to remove the bootstrap resources|Destroying the bootstrap resources
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to wait for bootstrapping to complete: timed out waiting for the condition"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to wait for bootstrapping to complete: timed out waiting for the condition"'
    - {log: installer, line: level=info msg="Install complete!"}
