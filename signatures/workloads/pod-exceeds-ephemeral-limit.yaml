title: Pods in {namespace} are evicted for exceeding their own ephemeral storage limit
severity: warning
role: cause
summary: >-
  Pod {name} wrote more to its emptyDir, logs or container layer than its limit allows, and the kubelet
  evicted it. The node is not short of disk.
remedy: >-
  Raise the ephemeral-storage limit or the sizeLimit, or move the data to a persistent volume.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
match:
  - object: Pod
    field: status.message
    regex: Usage of EmptyDir volume .* exceeds the limit|ephemeral local storage usage exceeds the total limit|exceeded its local ephemeral storage limit
    # The size test keeps the search from growing quadratic in a flood.
    where: >-
      (!self.?metadata.creationTimestamp.hasValue() || now - epoch(self.metadata.creationTimestamp) < 7200 ||
      self.?status.conditions.orValue([]).exists(c, c.?lastTransitionTime.hasValue() && now -
      epoch(c.lastTransitionTime) < 7200)) && (size(objects['Pod/' + self.?metadata.namespace.orValue('') +
      '/*']) > 200 || cel.bind(kin, objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].filter(p,
      p.?metadata.ownerReferences[?0].name.orValue('') == self.?metadata.ownerReferences[?0].name.orValue('-')),
      size(kin.filter(p, p.?status.phase.orValue('') == 'Failed')) >= 2 || !kin.exists(p,
      p.?status.phase.orValue('') == 'Running' && p.?metadata.creationTimestamp.orValue('') >=
      self.?metadata.creationTimestamp.orValue(''))))
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Evicted
          message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi". '
quiet:
  node pressure:
    - object: Pod/web-0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Evicted
          message: 'The node was low on resource: ephemeral-storage.'
  once, and replaced:
    - {object: Pod/web-0, namespace: shop, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: web}]}, status: {phase: Failed, reason: Evicted, message: 'Container web exceeded its local ephemeral storage limit'}}}
    - {object: Pod/web-1, namespace: shop, condition: Ready=True, age: 50m, with: {metadata: {ownerReferences: [{kind: ReplicaSet, name: web}]}, status: {phase: Running}}}
