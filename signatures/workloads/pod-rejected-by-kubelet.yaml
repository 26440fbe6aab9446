title: 'The kubelet rejects pods in {namespace} at admission: {reason}'
severity: warning
role: cause
summary: >-
  Pod {name} was assigned to a node, but its kubelet refused it with {reason}. The node lacks the devices,
  NUMA-aligned CPUs, sysctl permission or free resources that the pod needs. A controller may replace
  such pods without end.
remedy: >-
  Read the status message, and fit the pod to the CPU, topology and sysctl policy of the node, or repair
  its device plugin. Then delete the failed pods.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/lifecycle/predicate.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/admission/errors.go
match:
  - object: Pod
    field: status.reason
    regex: ^(?<reason>UnexpectedAdmissionError|TopologyAffinityError|SMTAlignmentError|SysctlForbidden|OutOf\S+)
    # The size test keeps the search from growing quadratic in a flood.
    where: >-
      (!self.metadata.name.startsWith('installer-') && !self.metadata.name.startsWith('revision-pruner-') &&
      (!self.?metadata.creationTimestamp.hasValue() || now - epoch(self.metadata.creationTimestamp) < 7200)) &&
      (size(objects['Pod/' + self.?metadata.namespace.orValue('') + '/*']) > 200 || cel.bind(kin, objects['Pod/'
      + self.?metadata.namespace.orValue('') + '/*'].filter(p, p.?metadata.ownerReferences[?0].name.orValue('')
      == self.?metadata.ownerReferences[?0].name.orValue('-')), size(kin.filter(p, p.?status.phase.orValue('')
      == 'Failed')) >= 3 || !kin.exists(p, p.?status.phase.orValue('') == 'Running' &&
      p.?metadata.creationTimestamp.orValue('') >= self.?metadata.creationTimestamp.orValue(''))))
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: UnexpectedAdmissionError
          message: &message 'Pod was rejected: Allocate failed due to no healthy devices present'
quiet:
  left from an old reboot:
    - object: Pod/web-0
      namespace: shop
      age: 200h
      with:
        status:
          phase: Failed
          reason: UnexpectedAdmissionError
          message: *message
  once, and replaced:
    - {object: Pod/web-0, namespace: shop, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: web}]}, status: {phase: Failed, reason: UnexpectedAdmissionError}}}
    - {object: Pod/web-1, namespace: shop, condition: Ready=True, age: 50m, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: web}]}, status: {phase: Running}}}
