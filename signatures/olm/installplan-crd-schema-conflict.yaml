title: 'The update to {csv} failed: existing custom resources violate the new CRD schema'
severity: critical
role: cause
summary: >-
  OLM validates stored objects before it replaces a CRD. At least one existing custom resource does not
  fit the schema that {csv} ships, so its InstallPlan failed.
remedy: >-
  Correct or delete the custom resource that the message names, then delete the failed InstallPlan so
  that OLM makes a new one.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/step.go
match:
  - any:
      - object: InstallPlan
        condition: Installed=False
        regex: error validating existing CRs agains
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
        regex: error validating existing CRs agains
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
        regex: error validating existing CRs agains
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
      message: &message 'error validating existing CRs against new CRD''s schema for "widgets.example.com": spec.size: Required value'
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
