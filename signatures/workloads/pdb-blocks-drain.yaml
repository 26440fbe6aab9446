title: PodDisruptionBudget {ns}/{name} allows no eviction and blocks a node drain
severity: critical
role: cause
summary: >-
  The PodDisruptionBudget {ns}/{name} allows 0 disruptions, so pod {pod} cannot be evicted and the drain
  of node {node} never finishes. The node stays cordoned, and its machine config pool and any cluster
  update wait.
remedy: >-
  Let the budget allow one disruption: add a replica, repair the replicas that are not ready, or relax
  minAvailable or maxUnavailable. If a short outage is acceptable, delete the pod, which bypasses the
  budget.
commands:
  - why: Show the budget
    run: oc -n {ns} describe poddisruptionbudget {name}
  - why: See its pods
    run: oc -n {ns} get pods -o wide
  - why: Let the drain go on
    run: oc -n {ns} delete pod {pod}
    warning: Takes the pod down although its budget forbids it; the application may lose service or quorum.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
match:
  - object: PodDisruptionBudget
    field: status.disruptionsAllowed
    where: >-
      self.?status.disruptionsAllowed.orValue(1) == 0 && self.?status.expectedPods.orValue(1) > 0 && !(self.metadata.name.contains('guard')
      && self.?metadata.namespace.orValue('').startsWith('openshift-'))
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
  # An ordinary drain also waits some minutes for a replica or a live migration.
  - any:
      - object: Node/{node}
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain') ||
          self.?spec.taints.orValue([]).exists(t, t.key == 'node.kubernetes.io/unschedulable' &&
            t.?timeAdded.hasValue() && now - epoch(t.timeAdded) > 900) ||
          (budget.?status.currentHealthy.orValue(0) >= budget.?status.expectedPods.orValue(1) &&
            !['kubevirt-', 'rook-ceph-'].exists(p, budget.metadata.name.startsWith(p)))
      - {failing: [Pod, Deployment, StatefulSet], namespace: '{ns}'}
      - {failing: [Machine, ClusterOperator/machine-config]}
      - log:
          - pod/openshift-machine-config-operator/machine-config-controller
          - pod/openshift-machine-config-operator/machine-config-daemon
          - pod/openshift-machine-api/machine-controller
        regex: 'error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)'
        within: 30m
        minutes: 10
explains:
  - Node/{node}
  - MachineConfigPool/{pool}
  - ClusterOperator/machine-config
fires:
  the drain logs it:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 1
          expectedPods: 1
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
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: &line 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
      count: 10
  the drain has timed out:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 1
          expectedPods: 2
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
    - object: Pod/db-0
      namespace: shop
      condition: Ready=True
      with:
        metadata:
          labels:
            app: db
        spec:
          nodeName: worker-0
        status:
          phase: Running
  a replica never comes:
    - {object: PodDisruptionBudget.policy/db, namespace: shop, with: {status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 2}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}, spec: {unschedulable: true}}}
    - {log: pod/openshift-machine-config-operator/machine-config-controller, line: 'error when evicting pods/"db-0" -n "shop": Cannot evict pod as it would violate the budget', count: 40}
quiet:
  an ordinary drain waits for a replica:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 1
          expectedPods: 2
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
    - object: Pod/db-0
      namespace: shop
      condition: Ready=True
      with:
        metadata:
          labels:
            app: db
        spec:
          nodeName: worker-0
        status:
          phase: Running
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: *line
      count: 2
  cordoned by hand:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 1
          expectedPods: 1
    - object: Node/worker-0
      condition: Ready=True
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: ''
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-ab12
        spec:
          unschedulable: true
    - object: Pod/db-0
      namespace: shop
      condition: Ready=True
      with:
        metadata:
          labels:
            app: db
        spec:
          nodeName: worker-0
        status:
          phase: Running
  the budget has room:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 1
          currentHealthy: 2
          expectedPods: 2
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
    - object: Pod/db-0
      namespace: shop
      condition: Ready=True
      with:
        metadata:
          labels:
            app: db
        spec:
          nodeName: worker-0
        status:
          phase: Running
  a replica takes five minutes:
    - {object: PodDisruptionBudget.policy/db, namespace: shop, with: {status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 2}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}, spec: {unschedulable: true}}}
    - {log: pod/openshift-machine-config-operator/machine-config-controller, line: 'error when evicting pods/"db-0" -n "shop": Cannot evict pod as it would violate the budget', count: 10}
  a live migration:
    - {object: PodDisruptionBudget.policy/kubevirt-disruption-budget-a, namespace: shop, with: {status: {disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}, spec: {unschedulable: true}}}
    - {log: pod/openshift-machine-config-operator/machine-config-controller, line: 'error when evicting pods/"virt-launcher-a" -n "shop": Cannot evict pod as it would violate the budget', count: 10}
