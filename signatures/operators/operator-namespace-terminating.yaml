title: Platform namespace {target} was deleted and is stuck terminating
severity: critical
role: cause
summary: >-
  Nothing can be created in {target} while it terminates, so its operator cannot bring the component
  back. The namespace is created again only after the deletion has finished.
remedy: >-
  Read the conditions of the namespace to see what holds it, usually a finalizer or an API that is
  down, and clear that. The cluster then recreates the namespace and its content.
commands:
  - why: See what holds it
    run: oc get namespace {target} -o jsonpath='{.status.conditions}'
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/namespace/lifecycle/admission.go
match:
  - failing: [ClusterOperator, ClusterVersion]
    regex: 'unable to create new content in namespace (?<target>openshift[a-z0-9-]*) because it is being terminated'
at_fault: Namespace/{target}
explains: ['Namespace/{target}', '*/{target}/*']
fires:
  deleted:
    - {object: ClusterOperator/monitoring, condition: Degraded=True, message: 'configmaps "x" is forbidden: unable to create new content in namespace openshift-monitoring because it is being terminated'}
quiet:
  a user's namespace:
    - {object: ClusterOperator/monitoring, condition: Degraded=True, message: 'unable to create new content in namespace shop because it is being terminated'}
