title: Node {node} was left cordoned, which holds up its pool or pending pods
severity: warning
role: cause
summary: >-
  Node {node} is marked unschedulable although no machine config update is running on it. A cordoned
  node counts against maxUnavailable, so its pool updates no further node, and pods that need this
  node stay Pending.
remedy: Find out who cordoned it, and uncordon it when the maintenance is over.
commands:
  - {why: 'See the conditions, events and load', run: 'oc describe node {node}'}
  - why: Uncordon the node
    run: oc adm uncordon {node}
    warning: Lets pods be scheduled there; make sure that no maintenance is under way.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/node_controller.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeunschedulable/node_unschedulable.go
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
  - not:
      object: Node
      where: >-
        self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') in
        ['Working', 'Degraded']
  - any:
      - object: MachineConfigPool
        condition: Updating=True
        for: 20m
        where: '!self.?spec.paused.orValue(false)'
        bind: {waiting: self.metadata.name}
      - {failing: Pod, regex: 'node\(s\) were unschedulable', bind: {waiting: self.metadata.name}}
explains: ['MachineConfigPool/{waiting}', 'Pod/*/{waiting}']
fires:
  pool waits:
    - object: Node/worker-0
      with:
        metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}
        spec: {unschedulable: true}
    - {object: MachineConfigPool/worker, condition: Updating=True}
quiet:
  cordoned by the update:
    - object: Node/worker-0
      with:
        metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}
        spec: {unschedulable: true}
    - {object: MachineConfigPool/worker, condition: Updating=True}
  nothing waits:
    - object: Node/worker-0
      with:
        metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}
        spec: {unschedulable: true}
