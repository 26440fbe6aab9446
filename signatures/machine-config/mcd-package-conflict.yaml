title: rpm-ostree cannot resolve layered packages or extensions for the new OS
severity: critical
role: cause
summary: >-
  The update of {node} fails in rpm-ostree: {error}. A package that was layered or overridden on the
  node, an extension, or an enabled yum repository does not fit the new operating system image.
remedy: >-
  Remove the local packages and overrides that rpm-ostree status lists, or drop the extension from
  its MachineConfig. Disable extra repositories in /etc/yum.repos.d; the daemon retries by itself.
commands:
  - why: See the deployments and layered packages
    run: oc debug node/{node} -- chroot /host rpm-ostree status
  - why: Drop all local packages and overrides
    run: oc debug node/{node} -- chroot /host rpm-ostree reset
    warning: Removes every layered package and override at the next boot, including extensions.
references:
  - https://github.com/okd-project/okd/issues/1502
  - https://github.com/okd-project/okd/issues/470
  - https://github.com/coreos/rpm-ostree/blob/main/src/libpriv/rpmostree-core.cxx
  - https://github.com/coreos/rpm-ostree/blob/main/rust/src/treefile.rs
  - https://github.com/coreos/rpm-ostree/blob/main/src/daemon/rpmostreed-transaction-types.cxx
  - https://github.com/coreos/rpm-ostree/blob/main/tests/compose/test-lockfile.sh
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'rpm-ostree.*?(?<error>(?:Packages not found|Could not depsolve transaction|No enabled repositories|Updating rpm-md repo|is already requested|is not currently requested|is already provided by)[^"\\]{0,100})'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?rpm-ostree.*?(?<error>(?:Packages not found|Could not depsolve transaction|No enabled repositories|Updating rpm-md repo|is already requested|is not currently requested|is already provided by)[^"\\]{0,100})'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?rpm-ostree.*?(?<error>(?:Packages not found|Could not depsolve transaction|No enabled repositories|Updating rpm-md repo|is already requested|is not currently requested|is already provided by)[^"\\]{0,100})'
        minutes: 3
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
            machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: error: Packages not found: example-agent'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: error: Packages not found: example-agent"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: error: Packages not found: example-agent'
  another failure:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree cleanup -p: error: Timeout was reached'
