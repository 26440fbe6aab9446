title: Nodes refer to MachineConfig {config}, which does not exist
severity: critical
role: cause
summary: >-
  Node {node} names {config} as its current or desired config, but that rendered MachineConfig is
  not found. It was deleted, or lost in an etcd restore. The daemon cannot work out what to change,
  so the pool is degraded.
remedy: >-
  Recreate it from /etc/machine-config-daemon/currentconfig on the node if that holds the same name.
  Otherwise point the currentConfig and desiredConfig annotations at the rendered config of the pool
  and force an update.
commands:
  - {why: See the configs that the pools use, run: oc get machineconfigpools}
  - {why: See the annotations, run: 'oc describe node {node}'}
  - why: Have the daemon write the configuration again
    run: oc debug node/{node} -- chroot /host touch /run/machine-config-daemon-force
    warning: Skips validation, then drains and reboots the node.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'machineconfig\.machineconfiguration\.openshift\.io \\*"(?<config>rendered-[\w.-]+)\\*" not found'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done' && !cluster.installing
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?machineconfig\.machineconfiguration\.openshift\.io \\*"(?<config>rendered-[\w.-]+)\\*" not found'
        where: '!cluster.installing'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?machineconfig\.machineconfiguration\.openshift\.io \\*"(?<config>rendered-[\w.-]+)\\*" not found'
        minutes: 3
        where: '!cluster.installing'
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
            machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-worker-1a2b" not found
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "machineconfig.machineconfiguration.openshift.io \"rendered-worker-1a2b\" not found"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-worker-1a2b" not found
  during the install:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-worker-1a2b" not found
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
