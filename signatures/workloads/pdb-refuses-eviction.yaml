title: A PodDisruptionBudget in {ns} refuses the eviction of pod {pod} and blocks a node drain
severity: critical
role: cause
summary: >-
  The drain keeps trying to evict {ns}/{pod}, and its PodDisruptionBudget allows no disruption. The node
  stays cordoned, and its machine config pool and any cluster update wait.
remedy: >-
  Let the budget allow one disruption: add a replica, repair the replicas that are not ready, or relax
  the budget. If a short outage is acceptable, delete the pod, which bypasses the budget.
commands:
  - why: Show the budgets
    run: oc -n {ns} get poddisruptionbudgets
  - why: Let the drain go on
    run: oc -n {ns} delete pod {pod}
    warning: Takes the pod down although its budget forbids it; the application may lose service or quorum.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
match:
  - any:
      - log:
          - pod/openshift-machine-config-operator/machine-config-controller
          - pod/openshift-machine-config-operator/machine-config-daemon
          - pod/openshift-machine-api/machine-controller
        regex: &regex error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)\\*".*Cannot evict pod as it would violate
        minutes: 5
        where: &where >-
          !vars.pod.contains('guard') && (objects['Node'].size() == 0 || !objects['PodDisruptionBudget'].exists(b,
          b.?metadata.namespace.orValue('') == vars.ns && b.?status.disruptionsAllowed.hasValue()) &&
          objects['Node'].exists(n, n.?spec.unschedulable.orValue(false) || n.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')))
      - failing:
          - Node
          - MachineConfigPool
          - Machine
          - ClusterOperator/machine-config
        regex: *regex
        where: *where
  - any:
      - object: Node
        where: >-
          (self.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')
          || self.?spec.unschedulable.orValue(false) && (self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('')
          != 'Done' || self.?metadata.annotations[?'machineconfiguration.openshift.io/desiredDrain'].orValue('').startsWith('drain')))
          && objects['Pod/' + vars.ns + '/' + vars.pod].all(p, p.?spec.nodeName.orValue(self.metadata.name) == self.metadata.name)
        bind:
          node: self.metadata.name
          pool: 'cel.bind(r, self.?metadata.annotations[?''machineconfiguration.openshift.io/desiredConfig''].orValue(''''), r.startsWith(''rendered-'') && r.lastIndexOf(''-'') > 9 ? r.substring(9, r.lastIndexOf(''-'')) : ''worker'')'
      - log:
          - pod/openshift-machine-config-operator/machine-config-controller
          - pod/openshift-machine-config-operator/machine-config-daemon
          - pod/openshift-machine-api/machine-controller
        regex: &regex2 error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)\\*"
        within: 15m
        where: objects['Node'].size() == 0
        bind: {node: '''NODE''', pool: '''*'''}
      - failing:
          - MachineConfigPool
          - Machine
          - ClusterOperator/machine-config
        regex: *regex2
        where: objects['Node'].size() == 0
        bind: {node: '''NODE''', pool: '''*'''}
subject: Pod/{ns}/{pod}
explains:
  - Node/{node}
  - MachineConfigPool/{pool}
fires:
  the budget was not collected:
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
      count: 16
  only the log:
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: *line
      count: 16
quiet:
  a short wait:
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
      line: *line
      count: 3
  the budget is known:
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
      line: *line
      count: 16
