title: Operator {bundle} depends on an operator that no catalog provides
severity: critical
role: cause
summary: >-
  OLM cannot satisfy a dependency of {bundle}: it requires an operator {needs}. A pruned or mirrored catalog
  often leaves dependencies out, or an installed operator pins another version.
remedy: >-
  Add the required package and version to a catalog, or move the installed operator to a channel that
  fits.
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
    regex: 'bundle (?<bundle>\S+) requires an operator (?<needs>[^,]+(?:, version: [^,]+, kind: \w+)?)'
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: bundle widgets.v1.0.0 requires an operator with package: gears and with version in range: >=2.0.0, subscription widgets exists'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
