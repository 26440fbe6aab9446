title: The Whereabouts IP range of a secondary network is exhausted
severity: critical
role: cause
summary: >-
  Whereabouts has no free address for the additional interface of the pod. The range is too small,
  or it holds stale reservations of pods that were force-deleted or lost with a node.
remedy: >-
  Compare the IPPool allocations with the pods that exist. Enable the whereabouts-reconciler to
  release stale ones, or widen the range.
commands:
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
  - why: List the allocations
    run: oc get ippools.whereabouts.cni.cncf.io -A -o yaml
references:
  - https://github.com/k8snetworkplumbingwg/whereabouts/blob/master/pkg/allocate/allocate.go
match:
  - any:
      - {failing: Pod, regex: Could not allocate IP in range}
      - event: FailedCreatePodSandBox
        regex: Could not allocate IP in range
        at_least: 5
        within: 5m
fires:
  full:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28'
