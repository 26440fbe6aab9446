title: Orphaned ClusterServiceVersion {csv} blocks operator resolution in {namespace}
severity: critical
role: cause
summary: >-
  The CSV {csv} exists and is not referenced by a Subscription, so it conflicts with the version that
  the Subscription wants. This follows a recreated Subscription or an interrupted install, and stops every
  operator update in the namespace.
remedy: >-
  Delete the orphaned CSV; OLM then installs the operator afresh from the Subscription. If the message
  stays, restart the catalog operator.
commands:
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
  - why: Remove the orphan
    run: oc -n {namespace} delete clusterserviceversion {csv}
    warning: Stops the operator until OLM installs it again. Its custom resources stay.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/variable_types.go
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    regex: clusterserviceversion (?<csv>\S+) exists and is not referenced by a subscription
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: clusterserviceversion widgets.v1.0.0 exists and is not referenced by a subscription, subscription widgets exists'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
