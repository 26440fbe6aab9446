title: Nodes booted without kernel arguments that their machine config sets
severity: critical
role: cause
summary: >-
  The daemon on {node} misses the expected kernel arguments {arguments}. They were edited by hand,
  or the boot entry that carried them was not finalized.
remedy: >-
  Compare the running command line with the MachineConfigs, and remove arguments that conflict. Then
  force the daemon to apply the configuration again.
commands:
  - {why: See the running arguments, run: 'oc debug node/{node} -- chroot /host cat /proc/cmdline'}
  - why: Have the daemon write the configuration again
    run: oc debug node/{node} -- chroot /host touch /run/machine-config-daemon-force
    warning: Skips validation, then drains and reboots the node.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'missing expected kernel arguments: (?<arguments>\[[^\]]*\])'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?missing expected kernel arguments: (?<arguments>\[[^\]]*\])'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?missing expected kernel arguments: (?<arguments>\[[^\]]*\])'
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
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: missing expected kernel arguments: [nosmt]'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-1a2b: missing expected kernel arguments: [nosmt]"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: missing expected kernel arguments: [nosmt]'
