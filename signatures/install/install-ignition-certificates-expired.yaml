title: The bootstrap certificates have expired, or the clock is wrong
severity: critical
role: cause
summary: >-
  Bootstrapping fails with "certificate has expired or is not yet valid". The certificates in the
  Ignition configs last 24 hours from when they were generated, and a reused install directory keeps
  the old ones. A wrong clock on a machine has the same effect.
remedy: >-
  Check the time on the installer host, the hypervisor and the machines. Generate the Ignition
  configs again in an empty directory and boot from them within 12 hours.
commands:
  - {why: 'Check the clock, on each machine', run: timedatectl}
references:
  - https://github.com/okd-project/okd/issues/2026
  - https://github.com/openshift/installer/issues/1792
match:
  - any:
      - log: journal/bootkube
        regex: ':6443.*x509: certificate has expired or is not yet valid'
        within: 30m
      - log: installer
        regex: 'Ignition-Config Certificate \S+ expired at|Still waiting for the Kubernetes API.*certificate has expired or is not yet valid'
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/bootkube
      node: bootstrap
      line: 'failed to fetch discovery: Get https://localhost:6443/api: x509: certificate has expired or is not yet valid'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/bootkube
      node: bootstrap
      line: 'failed to fetch discovery: Get https://localhost:6443/api: x509: certificate has expired or is not yet valid'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
