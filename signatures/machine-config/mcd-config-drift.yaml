title: 'Configuration drift: {path} on the node differs from its machine config'
severity: critical
role: cause
summary: >-
  The machine config daemon on {node} reports unexpected on-disk state: the content or mode of
  {path} is not what the rendered config says, or the file is gone. Someone, or an agent on the
  host, changed a managed file. The pool is degraded and updates stop.
remedy: >-
  Put the file back as the rendered config has it, or force the daemon to rewrite it. Make lasting
  changes with a MachineConfig.
commands:
  - {why: See when the file changed, run: 'oc debug node/{node} -- chroot /host stat {path}'}
  - why: Have the daemon write the configuration again
    run: oc debug node/{node} -- chroot /host touch /run/machine-config-daemon-force
    warning: Skips validation, then drains and reboots the node.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/on_disk_validation.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: '(?:(?:content|mode) mismatch for file:?|could not stat file) \\*"?(?<path>/[^"\\\s;]+)'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?(?:(?:content|mode) mismatch for file:?|could not stat file) \\*"?(?<path>/[^"\\\s;]+)'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?(?:(?:content|mode) mismatch for file:?|could not stat file) \\*"?(?<path>/[^"\\\s;]+)'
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
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file "/etc/chrony.conf"'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file \"/etc/chrony.conf\""'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: content mismatch for file "/etc/chrony.conf"'
  another failure:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "a", have "b"'
