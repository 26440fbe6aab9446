title: CatalogSource {catalog_ns}/{catalog}, which a Subscription names, is missing or empty
severity: critical
role: cause
summary: >-
  A Subscription in {namespace} takes its operator from {catalog_ns}/{catalog}. That catalog does not
  exist, was disabled or renamed, is not visible from this namespace, or holds no operators.
remedy: >-
  Correct spec.source and spec.sourceNamespace of the Subscription, or restore the CatalogSource.
commands:
  - why: List the catalogs
    run: oc get catalogsources -A
  - why: See which defaults are disabled
    run: oc get operatorhub cluster -o yaml
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/subscription/state.go
match:
  - any:
      - object: Subscription.operators.coreos.com
        condition: ResolutionFailed=True
        regex: no operators found from catalog (?<catalog>\S+) in namespace (?<catalog_ns>\S+)
      - object: Subscription.operators.coreos.com
        condition: CatalogSourcesUnhealthy=True
        regex: targeted catalogsource (?<catalog_ns>[\w.-]+)/(?<catalog>\S+) missing
        for: 5m
  # A catalog that exists and is failing says why itself.
  - not: {failing: 'CatalogSource/{catalog}', namespace: '{catalog_ns}'}
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: no operators found from catalog extras in namespace openshift-marketplace referenced by subscription widgets'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
