title: 'The update to {csv} failed: its CRD drops a version that is still stored'
severity: critical
role: cause
summary: >-
  The new CRD no longer has an API version that is listed in status.storedVersions of the installed one.
  OLM refuses it as a risk of data loss. Often a release that migrates the data was skipped, or an old
  CRD was left behind.
remedy: >-
  Rewrite all objects in the new version and take the old one out of status.storedVersions, or update
  through the release that migrates them. Then delete the failed InstallPlan.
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
        regex: risk of data loss updating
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
        regex: risk of data loss updating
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
        regex: risk of data loss updating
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
      message: &message 'risk of data loss updating "widgets.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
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
