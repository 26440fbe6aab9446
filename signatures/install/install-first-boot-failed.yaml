title: First boot of {node} cannot pull or apply the operating system image
severity: critical
role: cause
summary: >-
  Before its kubelet may start, {node} must move from its boot image to the OS of the release, and
  that keeps failing: {error}. The machine cannot reach the registry, or its boot image is too old
  for this release.
remedy: >-
  Test a pull from the machine and mend DNS, the proxy, the mirror or the pull secret. If the tools
  on it reject the image, use a current boot image.
commands:
  - why: Read the first-boot journals
    run: ssh core@{node} sudo journalctl -u machine-config-daemon-pull -u machine-config-daemon-firstboot
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
match:
  - log: [journal/machine-config-daemon-firstboot, journal/machine-config-daemon-pull]
    regex: (?<error>(?:failed to update OS|error running rpm-ostree|initializing source docker://|pinging (?:docker|container) registry).{0,220})
    within: 30m
    minutes: 3
    bind: {node: self.node}
explains: ['Node/{node}']
fires:
  retrying:
    - log: journal/machine-config-daemon-firstboot
      line: 'error: failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: i/o timeout'
      count: 10
quiet:
  one retry:
    - log: journal/machine-config-daemon-firstboot
      line: 'error: failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: i/o timeout'
