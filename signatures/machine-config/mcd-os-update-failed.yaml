title: The operating system update fails on nodes (rpm-ostree)
severity: critical
role: cause
summary: >-
  The machine config daemon on {node} could not stage the new operating system: {error}. The node
  stays on the old one, usually cordoned, and its pool stops.
remedy: >-
  Read the rpm-ostreed journal for the whole error, and check free space on /sysroot and /boot. The
  daemon retries once the obstacle is gone.
commands:
  - {why: Read the rpm-ostree journal, run: 'oc adm node-logs {node} -u rpm-ostreed --tail=100'}
  - why: See the deployments and layered packages
    run: oc debug node/{node} -- chroot /host rpm-ostree status
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: '(?:failed to update OS (?:to \S+|from local storage)|error running rpm-ostree|failed to execute rpm-ostree)\W*(?<error>.{1,600})'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done' && !vars.error.matches('(?i)unauthorized|authentication required|manifest
          unknown|x509|no such host|i/o timeout|proxyconnect|toomanyrequests|by policy|signature
          was|Packages not found|depsolve|No enabled repos|Updating rpm-md|requested|already
          provided|Transaction in progress|Timeout was reached|activate service|Job for rpm|Bus
          owner')
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?(?:failed to update OS (?:to \S+|from local storage)|error running rpm-ostree|failed to execute rpm-ostree)\W*(?<error>.{1,600})'
        where: >-
          !vars.error.matches('(?i)unauthorized|authentication required|manifest unknown|x509|no
          such host|i/o timeout|proxyconnect|toomanyrequests|by policy|signature was|Packages not
          found|depsolve|No enabled repos|Updating rpm-md|requested|already provided|Transaction in
          progress|Timeout was reached|activate service|Job for rpm|Bus owner')
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?(?:failed to update OS (?:to \S+|from local storage)|error running rpm-ostree|failed to execute rpm-ostree)\W*(?<error>.{1,600})'
        minutes: 3
        where: >-
          !vars.error.matches('(?i)unauthorized|authentication required|manifest unknown|x509|no
          such host|i/o timeout|proxyconnect|toomanyrequests|by policy|signature was|Packages not
          found|depsolve|No enabled repos|Updating rpm-md|requested|already provided|Transaction in
          progress|Timeout was reached|activate service|Job for rpm|Bus owner')
        bind: {node: self.node}
subject: Node/{node}
explains: [ClusterOperator/machine-config]
fires:
  on the node:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os@sha256:bb : error running rpm-ostree rebase: error: Importing: Writing content object: min-free-space-percent would be exceeded'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "failed to update OS to registry.example.com/os@sha256:bb : error running rpm-ostree rebase: error: Importing: Writing content object: min-free-space-percent would be exceeded"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os@sha256:bb : error running rpm-ostree rebase: error: Importing: Writing content object: min-free-space-percent would be exceeded'
  another failure:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS to x: error running rpm-ostree rebase: error: No enabled repositories'
