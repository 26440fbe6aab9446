title: The rendered machine config made at bootstrap differs from the one made in the cluster
severity: critical
role: cause
summary: >-
  Node {node} booted with a rendered MachineConfig that the in-cluster controller never produced, so
  it is "not found" and the pool is degraded. Some input differed between the two: often the proxy,
  a CA bundle, the pull secret, the cloud config, or a manifest changed during the install.
remedy: >-
  Compare the config that the node booted with against the rendered config in the cluster; the
  differing file names the input. Correct it and reinstall, or make the change after the install.
commands:
  - why: Read the difference, where the release records it
    run: oc debug node/{node} -- chroot /host cat /etc/machine-config-daemon/bootstrapconfigdiff
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: bootstrap generated MC
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?bootstrap generated MC'
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'machineconfig\.machineconfiguration\.openshift\.io \\*"(?:rendered-[\w.-]+)\\*" not found'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done' && cluster.installing
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?machineconfig\.machineconfiguration\.openshift\.io \\*"(?:rendered-[\w.-]+)\\*" not found'
        where: cluster.installing
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?machineconfig\.machineconfiguration\.openshift\.io \\*"(?:rendered-[\w.-]+)\\*" not found'
        minutes: 3
        where: cluster.installing
        bind: {node: self.node}
      - log: installer
        regex: 'Node (?<node>\S+) is reporting: .*rendered-master-\w+\\*" not found'
  - {not: {log: installer, regex: Install complete!}}
subject: Node/{node}
explains: [ClusterOperator/machine-config]
fires:
  not found:
    - object: Node/master-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-master-1a2b" not found
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
  reported as such:
    - object: Node/master-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: bootstrap generated MC rendered-master-1a and in-cluster generated MC rendered-master-2b for this node do not match.
quiet:
  deleted long after:
    - object: Node/master-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-master-1a2b" not found
