title: Package {package} is not in the catalog of Subscription {sub}
severity: critical
role: cause
summary: >-
  The catalog that the Subscription names has no operators in package {package}. The name or source is
  wrong, or the package was left out of a mirrored or newer catalog. Nothing else in {namespace} resolves
  until this is fixed.
remedy: >-
  Correct spec.name or spec.source, add the package to the mirrored catalog, or delete the Subscription.
commands:
  - why: List the packages and their catalogs
    run: oc -n {namespace} get packagemanifests
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    regex: no operators found in package (?<package>\S+) in the catalog referenced by subscription (?<sub>[\w.-]+)
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: no operators found in package widgets in the catalog referenced by subscription widgets, subscription widgets exists'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
