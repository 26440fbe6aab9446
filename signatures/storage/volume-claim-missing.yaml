title: PersistentVolumeClaim {claim} in {namespace} is missing or being deleted
severity: critical
role: cause
summary: >-
  Pod {name} mounts the claim {claim}, which does not exist or is terminating, so it cannot be scheduled.
remedy: >-
  Create the claim or correct its name. For a StatefulSet, delete the pod so that the claim is made again.
commands:
  - why: List the claims
    run: oc -n {namespace} get persistentvolumeclaims
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
match:
  - failing: Pod
    regex: persistentvolumeclaim "(?<claim>[^"]+)" (?:not found|is being deleted)
    where: '!self.?spec.nodeName.hasValue()'
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: persistentvolumeclaim "data" not found.'
      with: {status: {phase: Pending}}
quiet:
  unbound:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
      with: {status: {phase: Pending}}
