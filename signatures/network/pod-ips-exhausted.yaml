title: The pod subnet of a node has no free IP addresses
severity: critical
role: cause
summary: >-
  IP address allocation fails because the pod subnet of the node is exhausted. Either the node runs
  more pods than hostPrefix allows, or addresses of deleted pods leaked.
remedy: >-
  Compare the pods on the node with the size of its subnet, and keep maxPods below that size. If
  addresses leaked, restart the network plugin pod of the node, or with OpenShiftSDN drain and
  reboot it.
commands:
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
references:
  - https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/allocator/allocator.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/allocator/ip/allocator.go
match:
  - any:
      - failing: Pod
        regex: no IP addresses available in range set|subnet address pool exhausted|failed to (?:assign|allocate).*range is full
      - event: [FailedCreatePodSandBox, ErrorAddingLogicalPort, ErrorAddingResource]
        regex: no IP addresses available in range set|subnet address pool exhausted|range is full
        at_least: 5
        within: 5m
fires:
  host-local:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.128.2.1-10.128.3.254'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.128.2.1-10.128.3.254'
