title: Pod {ns}/{pod} is covered by more than one PodDisruptionBudget and cannot be evicted
severity: critical
role: cause
summary: >-
  The eviction API refuses any pod that two budgets select, whatever they allow. The drain of its node
  fails on every try.
remedy: >-
  Delete the duplicate budget or narrow the selectors so that each pod has one.
commands:
  - why: Show the budgets
    run: oc -n {ns} get poddisruptionbudgets
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
match:
  - any:
      - log:
          - pod/openshift-machine-config-operator/machine-config-controller
          - pod/openshift-machine-config-operator/machine-config-daemon
          - pod/openshift-machine-api/machine-controller
        regex: &regex error when evicting pods?[/ ]\\*"(?<pod>[^"\\]+)\\*" -n \\*"(?<ns>[^"\\]+)\\*".*has more than one PodDisruptionBudget
        minutes: 2
        within: 15m
      - failing: '*'
        regex: *regex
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
  failing now:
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
      line: &line 'error when evicting pods/"db-0" -n "shop": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'
      count: 10
quiet:
  long ago:
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: *line
      count: 10
      age: 4h
