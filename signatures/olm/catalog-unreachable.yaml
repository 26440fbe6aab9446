title: Unreachable CatalogSource {catalog} blocks operator installs and updates
severity: critical
role: cause
summary: >-
  OLM cannot query the catalog {catalog_ns}/{catalog}: its pod is down, or it was deleted and is still cached.
  Resolution needs every catalog that a namespace
  can see, so one broken CatalogSource fails all Subscriptions, also those that use another.
remedy: >-
  Repair the catalog pod or the network path to its port 50051, or delete the CatalogSource if it is no
  longer needed. On a disconnected cluster, disable the default sources. If it is already deleted,
  restart the catalog-operator pod.
commands:
  - why: Show the catalog
    run: oc -n {catalog_ns} get catalogsource {catalog} -o yaml
  - why: Find the catalog pod
    run: oc -n {catalog_ns} get pods -l olm.catalogSource={catalog} -o wide
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/cache/cache.go
match:
  - any:
      - object: Subscription.operators.coreos.com
        condition: ResolutionFailed=True
        regex: error using catalogsource (?<catalog_ns>[\w.-]+)/(?<catalog>[\w.-]+)
        where: >-
          !objects['CatalogSource/' + vars.catalog_ns + '/' + vars.catalog].exists(c,
          c.?status.connectionState.lastObservedState.orValue('') == 'READY')
        bind: {sub: self.metadata.name, sub_ns: 'self.?metadata.namespace.orValue('''')'}
      - object: Subscription.operators.coreos.com
        condition: ResolutionFailed=True
        regex: failed to populate resolver cache from source (?<catalog>[\w.-]+)/(?<catalog_ns>[\w.-]+)
        where: >-
          !objects['CatalogSource/' + vars.catalog_ns + '/' + vars.catalog].exists(c,
          c.?status.connectionState.lastObservedState.orValue('') == 'READY')
        bind: {sub: self.metadata.name, sub_ns: 'self.?metadata.namespace.orValue('''')'}
  - object: CatalogSource/{catalog}
    namespace: '{catalog_ns}'
    field: status.connectionState.lastObservedState
    optional: true
subject: CatalogSource/{catalog_ns}/{catalog}
explains:
  - Subscription/{sub_ns}/{sub}
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ErrorPreventedResolution
      message: &message 'error using catalogsource openshift-marketplace/extras: failed to list bundles: rpc error: code = Unavailable desc = connection refused'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
  the catalog has restarted and is ready:
    - {object: Subscription.operators.coreos.com/widgets, namespace: shop, condition: ResolutionFailed=True, message: *message}
    - {object: CatalogSource.operators.coreos.com/extras, namespace: openshift-marketplace, with: {status: {connectionState: {lastObservedState: READY}}}}
