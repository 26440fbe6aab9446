title: The {name} operator cached a failed discovery of {api}
severity: critical
role: cause
summary: >-
  The operator reports "no matches for kind" for an API that every cluster serves. It asked for API discovery at a
  moment when {api} was not registered, kept that answer in its RESTMapper cache, and never asks again. The kinds do exist.
remedy: Restart the operator's pod, which empties the cache. The storage operator's form of this bug is fixed in 4.10.3.
commands:
  - {why: Confirm that the API is served, run: 'oc get --raw /apis/{api}'}
  - {why: Find the operator's namespaces, run: "oc get clusteroperator {name} -o jsonpath='{.status.relatedObjects[?(@.resource==\"namespaces\")].name}'"}
references: ['https://bugzilla.redhat.com/show_bug.cgi?id=2001761']
match:
  - failing: ClusterOperator
    regex: 'no matches for kind \\?"\w+\\?" in version \\?"(?<api>(?:apps|batch|policy|(?:rbac\.authorization|storage|networking|apiextensions|admissionregistration|coordination)\.k8s\.io)/v1)\\?"'
explains: ['ClusterOperator/{name}']
fires:
  built-in kind:
    - {object: ClusterOperator/storage, condition: Degraded=True, message: 'CSIDriverStarterDegraded: no matches for kind "Role" in version "rbac.authorization.k8s.io/v1"'}
quiet:
  a custom resource that may really be missing:
    - {object: ClusterOperator/storage, condition: Degraded=True, message: 'no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"'}
  a removed beta version:
    - {object: ClusterOperator/storage, condition: Degraded=True, message: 'no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'}
