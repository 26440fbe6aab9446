title: The startingCSV {csv} of a Subscription is not in channel {channel}
severity: critical
role: cause
summary: >-
  A Subscription in {namespace} pins the version {csv}, which channel {channel} of the catalog does not
  hold.
remedy: >-
  Remove spec.startingCSV, or set it to a version in the channel.
commands:
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
  - why: List the packages and their catalogs
    run: oc -n {namespace} get packagemanifests
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    regex: no operators found with name (?<csv>\S+) in channel (?<channel>\S+)
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: no operators found with name widgets.v1.0.0 in channel stable of package widgets in the catalog referenced by subscription widgets'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
