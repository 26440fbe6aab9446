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
    where: >-
      !self.?metadata.creationTimestamp.hasValue() || now - epoch(self.metadata.creationTimestamp) < 7200
      || self.?status.conditions.orValue([]).exists(c, c.?lastTransitionTime.hasValue() && now - epoch(c.lastTransitionTime)
      < 7200)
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
