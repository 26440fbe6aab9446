title: APIService {name} points at a service that no longer exists, which breaks API discovery
severity: critical
role: cause
summary: >-
  The APIService is still registered but its backing service is gone, typically after an incomplete
  uninstall. Discovery fails for this group, so namespaces hang in Terminating, garbage collection
  stalls and clients report "unable to retrieve the complete list of server APIs".
remedy: >-
  Delete the APIService if its product was removed, or else install the product again.
commands:
  - why: See the service it expects
    run: oc get apiservice {name} -o jsonpath='{.spec.service}'
  - why: Remove it
    run: oc delete apiservice {name}
    warning: Unregisters this API group. Do it only if its server is not coming back.
references:
  - https://github.com/kubernetes/kube-aggregator/blob/master/pkg/controllers/status/remote/remote_available_controller.go
match:
  - {object: APIService, condition: Available=False, reason: '^ServiceNotFound$', where: '!cluster.installing', for: 5m}
explains: ['Alert/*AggregatedAPI*', 'Namespace/*', Alert/GarbageCollectorSyncFailed]
fires:
  left behind:
    - {object: &api APIService.apiregistration.k8s.io/v1beta1.metrics.example.com, condition: Available=False, reason: ServiceNotFound, message: 'service/adapter in "metrics" is not present'}
quiet:
  pods down:
    - {object: *api, condition: Available=False, reason: MissingEndpoints}
  an add-on is being replaced:
    - {object: *api, condition: Available=False, reason: ServiceNotFound, age: 1m}
