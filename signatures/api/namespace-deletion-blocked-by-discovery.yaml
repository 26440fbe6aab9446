title: Namespaces are stuck Terminating because API {api} is unavailable
severity: warning
role: symptom
summary: >-
  A namespace is removed only after every API has been searched for its content, and discovery of
  {api} fails. All deleted namespaces wait for it, whether or not they hold such objects.
remedy: >-
  Restore the server behind that APIService, or delete the APIService if it is left over. Do not
  strip the namespace's finalizer, which orphans its content.
commands:
  - why: Find the unavailable API
    run: oc get apiservices | grep -v True
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
match:
  - object: Namespace
    condition: NamespaceDeletionDiscoveryFailure=True
    regex: 'complete list of server APIs: (?<api>[\w.-]+/\w+)'
    for: 5m
fires:
  stuck:
    - {object: Namespace/shop, condition: NamespaceDeletionDiscoveryFailure=True, message: &text 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.example.com/v1beta1: the server is currently unable to handle the request'}
quiet:
  just deleted:
    - {object: Namespace/shop, condition: NamespaceDeletionDiscoveryFailure=True, message: *text, age: 1m}
