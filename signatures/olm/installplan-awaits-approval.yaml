title: An operator install or update in {namespace} waits for manual approval
severity: info
role: risk
summary: >-
  InstallPlan {name} does nothing until it is approved. One Subscription with manual approval makes every
  operator in its namespace wait.
remedy: >-
  Review the versions in the plan and approve it when they are wanted.
commands:
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
  - why: Approve the plan
    run: oc -n {namespace} patch installplan {name} --type merge -p '{"spec":{"approved":true}}'
    warning: Installs or updates every operator in the plan; OLM has no rollback.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
match:
  - object: InstallPlan
    field: status.phase
    regex: RequiresApproval
    where: >-
      objects['Subscription.operators.coreos.com'].exists(s, s.?status.installPlanRef.name.orValue('')
      == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s, s.?metadata.namespace.orValue('')
      == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('') != '')
fires:
  failing now:
    - object: InstallPlan.operators.coreos.com/install-ab12c
      namespace: shop
      with: {status: {phase: RequiresApproval}}
quiet:
  complete:
    - object: InstallPlan.operators.coreos.com/install-ab12c
      namespace: shop
      with: {status: {phase: Complete}}
