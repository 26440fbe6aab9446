title: The InstallPlan of {csv} in {namespace} has failed
severity: critical
role: cause
summary: >-
  OLM could not apply the bundle of {csv}, and does not retry a failed InstallPlan: {error}
remedy: >-
  Remove the obstacle that the message names, then delete the failed InstallPlan so that OLM makes a new
  one.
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
        regex: ^(?<error>.{1,300})
        where: >-
          self.?status.phase.orValue('Failed') == 'Failed' && !['" is invalid: ', 'validating existing
          crs', 'risk of data loss', 'unpack', 'deadline', 'resource not found', 'could not find the requested
          resource', 'no matches for kind', 'operator group', 'operatorgroup', 'webhook'].exists(s, vars.error.lowerAscii().contains(s))
          && (objects['Subscription.operators.coreos.com'].exists(s, s.?status.installPlanRef.name.orValue('')
          == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s, s.?metadata.namespace.orValue('')
          == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('') != ''))
        bind:
          csv: (self.?spec.clusterServiceVersionNames.orValue([]) + [self.metadata.name])[0]
          sub: (objects['Subscription.operators.coreos.com'].filter(s, s.?status.installPlanRef.name.orValue('') == self.metadata.name).map(s, s.metadata.name) + ['*'])[0]
      - object: InstallPlan
        field: status.message
        regex: ^(?<error>.{1,300})
        where: >-
          !self.?status.conditions.hasValue() && (self.?status.phase.orValue('Failed') == 'Failed' &&
          !['" is invalid: ', 'validating existing crs', 'risk of data loss', 'unpack', 'deadline', 'resource
          not found', 'could not find the requested resource', 'no matches for kind', 'operator group',
          'operatorgroup', 'webhook'].exists(s, vars.error.lowerAscii().contains(s)) && (objects['Subscription.operators.coreos.com'].exists(s,
          s.?status.installPlanRef.name.orValue('') == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s,
          s.?metadata.namespace.orValue('') == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('')
          != '')))
        bind:
          csv: (self.?spec.clusterServiceVersionNames.orValue([]) + [self.metadata.name])[0]
          sub: (objects['Subscription.operators.coreos.com'].filter(s, s.?status.installPlanRef.name.orValue('') == self.metadata.name).map(s, s.metadata.name) + ['*'])[0]
      - object: Subscription.operators.coreos.com
        condition: InstallPlanFailed=True
        regex: ^(?<error>.{1,300})
        where: >-
          !['" is invalid: ', 'validating existing crs', 'risk of data loss', 'unpack', 'deadline', 'resource
          not found', 'could not find the requested resource', 'no matches for kind', 'operator group',
          'operatorgroup', 'webhook'].exists(s, vars.error.lowerAscii().contains(s)) && !objects['InstallPlan'].exists(p,
          p.metadata.name == self.?status.installPlanRef.name.orValue(p.metadata.name))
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
      message: &message 'error creating clusterrole widgets: clusterroles.rbac.authorization.k8s.io is forbidden: User "system:serviceaccount:shop:installer" cannot create resource "clusterroles"'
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
  another failure:
    - object: InstallPlan.operators.coreos.com/install-ab12c
      namespace: shop
      condition: Installed=False
      reason: InstallComponentFailed
      message: 'bundle unpacking failed. Reason: DeadlineExceeded'
      with: {spec: {clusterServiceVersionNames: [widgets.v2.0.0]}, status: {phase: Failed}}
