title: A systemd unit in a MachineConfig cannot be enabled
severity: critical
role: cause
summary: >-
  The daemon on {node} fails to apply the units of its new config: {error}. The MachineConfig
  enables a unit that does not exist, is masked, or collides with a file already on the node.
remedy: Correct or delete the MachineConfig that names the unit, or remove the file in its way.
commands:
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - why: Find the daemon pod of the node, for its log
    run: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName={node}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: (?<error>(?:error enabling units?|error trying to enable unit|daemon could not write systemd unit)[^"]{0,160})
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?(?<error>(?:error enabling units?|error trying to enable unit|daemon could not write systemd unit)[^"]{0,160})'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?(?<error>(?:error enabling units?|error trying to enable unit|daemon could not write systemd unit)[^"]{0,160})'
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
            machineconfiguration.openshift.io/reason: 'error enabling units: Failed to enable unit: Unit file example.service does not exist.'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "error enabling units: Failed to enable unit: Unit file example.service does not exist."'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error enabling units: Failed to enable unit: Unit file example.service does not exist.'
