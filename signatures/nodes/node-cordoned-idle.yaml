title: Nodes are cordoned outside a machine config update
severity: info
role: risk
summary: >-
  Node {node} is marked unschedulable, and not by the machine config operator. It takes no new pods,
  and it will count against maxUnavailable when its pool next updates.
remedy: Uncordon the node if its maintenance is over.
commands:
  - why: Uncordon the node
    run: oc adm uncordon {node}
    warning: Lets pods be scheduled there; make sure that no maintenance is under way.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/node_controller.go
match:
  - object: Node
    field: spec.unschedulable
    where: >-
      self.spec.unschedulable &&
      self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Done'
      && self.?metadata.annotations[?'machineconfiguration.openshift.io/currentConfig'].orValue('')
      == self.?metadata.annotations[?'machineconfiguration.openshift.io/desiredConfig'].orValue('')
      && self.?spec.taints.orValue([]).all(t, t.key != 'ToBeDeletedByClusterAutoscaler')
    bind: {node: self.metadata.name}
  - {not: {object: MachineConfigPool, condition: Updating=True}}
fires:
  cordoned:
    - object: Node/worker-0
      with:
        metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}
        spec: {unschedulable: true}
    - {object: MachineConfigPool/worker, condition: Updating=False}
quiet:
  updating:
    - object: Node/worker-0
      with:
        metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}
        spec: {unschedulable: true}
    - {object: MachineConfigPool/worker, condition: Updating=True}
