title: Subscription {namespace}/{name} refers to an InstallPlan that was deleted
severity: warning
role: cause
summary: >-
  The InstallPlan was removed before the install finished, and the Subscription keeps waiting for it.
remedy: >-
  Save the Subscription, delete it together with its pending CSV, and create it again.
commands:
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/subscription/state.go
match:
  - object: Subscription.operators.coreos.com
    condition: InstallPlanMissing=True
    for: 10m
    where: self.?status.state.orValue('') != 'AtLatestKnown'
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: InstallPlanMissing=True
      reason: ReferencedInstallPlanNotFound
      with: {status: {state: UpgradePending}}
quiet:
  installed:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: InstallPlanMissing=True
      reason: ReferencedInstallPlanNotFound
      with: {status: {state: AtLatestKnown}}
