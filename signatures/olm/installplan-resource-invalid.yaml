title: 'The InstallPlan of {csv} failed: its {resource} is invalid'
severity: critical
role: cause
summary: >-
  Operator {csv} cannot be installed in {namespace} because the API server rejects a {resource} that its
  InstallPlan applies: {error}. A failed InstallPlan is final, so the CSV stays Pending.
remedy: >-
  Use a bundle version in which the object is valid; if an immutable field changed, delete the old object.
  Then delete the Subscription and the pending CSV, and subscribe again.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
match:
  - any:
      - object: InstallPlan
        condition: Installed=False
        regex: &regex '\b(?<resource>[A-Za-z]+)(?:\.[\w.]+)? "[^"]*" is invalid: (?<error>.{1,200})'
        where: >-
          self.?status.phase.orValue('Failed') == 'Failed' && (objects['Subscription.operators.coreos.com'].exists(s,
          s.?status.installPlanRef.name.orValue('') == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s,
          s.?metadata.namespace.orValue('') == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('')
          != ''))
        bind:
          csv: (self.?spec.clusterServiceVersionNames.orValue([]) + [self.metadata.name])[0]
          sub: (objects['Subscription.operators.coreos.com'].filter(s, s.?status.installPlanRef.name.orValue('') == self.metadata.name).map(s, s.metadata.name) + ['*'])[0]
      - object: InstallPlan
        field: status.message
        regex: *regex
        where: >-
          !self.?status.conditions.hasValue() && (self.?status.phase.orValue('Failed') == 'Failed' &&
          (objects['Subscription.operators.coreos.com'].exists(s, s.?status.installPlanRef.name.orValue('')
          == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s, s.?metadata.namespace.orValue('')
          == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('') != '')))
        bind:
          csv: (self.?spec.clusterServiceVersionNames.orValue([]) + [self.metadata.name])[0]
          sub: (objects['Subscription.operators.coreos.com'].filter(s, s.?status.installPlanRef.name.orValue('') == self.metadata.name).map(s, s.metadata.name) + ['*'])[0]
      - object: Subscription.operators.coreos.com
        condition: InstallPlanFailed=True
        regex: *regex
        where: >-
          !objects['InstallPlan'].exists(p, p.metadata.name == self.?status.installPlanRef.name.orValue(p.metadata.name))
        bind: {csv: 'self.?status.currentCSV.orValue(self.metadata.name)', sub: self.metadata.name}
explains:
  - Subscription/{namespace}/{sub}
  - ClusterServiceVersion/*/{csv}
fires:
  the current plan:
    - object: InstallPlan.operators.coreos.com/install-ab12c
      namespace: shop
      condition: Installed=False
      reason: InstallComponentFailed
      message: &message 'error creating role widgets: Role.rbac.authorization.k8s.io "widgets" is invalid: rules[0].verbs: Required value'
      with: {spec: {clusterServiceVersionNames: [widgets.v2.0.0]}, status: {phase: Failed}}
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      with: {status: {installPlanRef: {name: install-ab12c}}}
  only the Subscription:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: InstallPlanFailed=True
      reason: InstallComponentFailed
      message: *message
quiet:
  a later plan replaced it:
    - object: InstallPlan.operators.coreos.com/install-ab12c
      namespace: shop
      condition: Installed=False
      reason: InstallComponentFailed
      message: *message
      with: {spec: {clusterServiceVersionNames: [widgets.v2.0.0]}, status: {phase: Failed}}
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      with: {status: {installPlanRef: {name: install-zz99z}}}
