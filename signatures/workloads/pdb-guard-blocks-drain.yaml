title: Guard budget {ns}/{name} holds the drain of {node} to protect the control plane
severity: critical
role: symptom
summary: >-
  Pod {pod} cannot be evicted from {node} because the same component is not ready on another control-plane
  node. The budget is doing its job: draining now would cost quorum or availability.
remedy: >-
  Repair the other control-plane node or its static pod; the drain then goes on. Do not delete the guard
  pod or the budget.
commands:
  - why: Find the guard that is not ready
    run: oc -n {ns} get pods -o wide
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
match:
  - object: PodDisruptionBudget
    field: status.disruptionsAllowed
    where: >-
      self.?status.disruptionsAllowed.orValue(1) == 0 && self.?status.expectedPods.orValue(1) > 0 && self.metadata.name.contains('guard')
      && self.?metadata.namespace.orValue('').startsWith('openshift-')
    as: budget
    bind: {ns: 'self.?metadata.namespace.orValue('''')'}
  - object: Node
    where: >-
      self.?spec.unschedulable.orValue(false) || self.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')
    as: host
    bind:
      node: self.metadata.name
      pool: 'cel.bind(r, self.?metadata.annotations[?''machineconfiguration.openshift.io/desiredConfig''].orValue(''''), r.startsWith(''rendered-'') && r.lastIndexOf(''-'') > 9 ? r.substring(9, r.lastIndexOf(''-'')) : ''worker'')'
  - any:
      - log:
          - pod/openshift-machine-config-operator/machine-config-controller
          - pod/openshift-machine-config-operator/machine-config-daemon
          - pod/openshift-machine-api/machine-controller
        regex: error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)\\*".*Cannot evict pod as it would violate
        minutes: 3
        where: &where >-
          cel.bind(pods, objects['Pod/' + vars.ns + '/' + vars.pod], pods.size() == 0 ? (host.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')
          || host.?spec.unschedulable.orValue(false) && (host.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('')
          != 'Done' || host.?metadata.annotations[?'machineconfiguration.openshift.io/desiredDrain'].orValue('').startsWith('drain')))
          : pods.exists(p, p.?spec.nodeName.orValue(vars.node) == vars.node && (!budget.?spec.selector.hasValue()
          || !p.?metadata.labels.hasValue() || selects(budget.spec.selector, p.metadata.labels))))
      - failing:
          - Node
          - MachineConfigPool
          - Machine
          - ClusterOperator/machine-config
        regex: error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)\\*"
        where: *where
      - object: Pod
        namespace: '{ns}'
        field: spec.nodeName
        where: >-
          self.spec.nodeName == vars.node && !self.?metadata.deletionTimestamp.hasValue() && self.?status.phase.orValue('Running')
          == 'Running' && budget.?spec.selector.hasValue() && selects(budget.spec.selector, self.?metadata.labels.orValue({}))
          && (host.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')
          || (host.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')
          || host.?spec.unschedulable.orValue(false) && (host.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('')
          != 'Done' || host.?metadata.annotations[?'machineconfiguration.openshift.io/desiredDrain'].orValue('').startsWith('drain')))
          && (budget.?status.currentHealthy.orValue(0) >= budget.?status.expectedPods.orValue(1) || host.?spec.taints.orValue([]).exists(t,
          t.key == 'node.kubernetes.io/unschedulable' && t.?timeAdded.hasValue() && now - epoch(t.timeAdded)
          > 900)))
        bind: {pod: self.metadata.name}
  # An ordinary drain also waits some minutes for the previous node to rejoin.
  - any:
      - object: Node/{node}
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain') ||
          self.?spec.taints.orValue([]).exists(t, t.key == 'node.kubernetes.io/unschedulable' &&
            t.?timeAdded.hasValue() && now - epoch(t.timeAdded) > 900)
      - {failing: [Pod, Deployment, StatefulSet], namespace: '{ns}'}
      - {failing: [Node, Machine, ClusterOperator/machine-config]}
      - log:
          - pod/openshift-machine-config-operator/machine-config-controller
          - pod/openshift-machine-config-operator/machine-config-daemon
          - pod/openshift-machine-api/machine-controller
        regex: 'error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)'
        within: 30m
        minutes: 10
explains:
  - MachineConfigPool/{pool}
fires:
  failing now:
    - object: PodDisruptionBudget.policy/etcd-guard-pdb
      namespace: openshift-etcd
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 2
          expectedPods: 3
    - object: Node/worker-0
      condition: Ready=True
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: worker-0 after 1 hour'
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-ab12
        spec:
          unschedulable: true
    - object: Pod/etcd-guard-0
      namespace: openshift-etcd
      condition: Ready=True
      with:
        metadata:
          labels:
            app: db
        spec:
          nodeName: worker-0
        status:
          phase: Running
  it never starts:
    - {object: PodDisruptionBudget.policy/etcd-guard-pdb, namespace: openshift-etcd, with: {status: {disruptionsAllowed: 0, currentHealthy: 2, expectedPods: 3}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}, spec: {unschedulable: true}}}
    - {log: pod/openshift-machine-config-operator/machine-config-controller, line: 'error when evicting pods/"etcd-guard-0" -n "openshift-etcd": Cannot evict pod as it would violate the budget', count: 40}
quiet:
  an ordinary drain:
    - object: PodDisruptionBudget.policy/etcd-guard-pdb
      namespace: openshift-etcd
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 2
          expectedPods: 3
    - object: Node/worker-0
      condition: Ready=True
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Working
            machineconfiguration.openshift.io/reason: ''
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-ab12
        spec:
          unschedulable: true
    - object: Pod/etcd-guard-0
      namespace: openshift-etcd
      condition: Ready=True
      with:
        metadata:
          labels:
            app: db
        spec:
          nodeName: worker-0
        status:
          phase: Running
  the previous member is starting:
    - {object: PodDisruptionBudget.policy/etcd-guard-pdb, namespace: openshift-etcd, with: {status: {disruptionsAllowed: 0, currentHealthy: 2, expectedPods: 3}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}, spec: {unschedulable: true}}}
    - {log: pod/openshift-machine-config-operator/machine-config-controller, line: 'error when evicting pods/"etcd-guard-0" -n "openshift-etcd": Cannot evict pod as it would violate the budget', count: 10}
