title: The cluster network has no pod subnet left for new nodes
severity: critical
role: cause
summary: >-
  Every hostPrefix-sized subnet of clusterNetwork is allocated. A node that joins gets none, so its
  network plugin never starts and it stays NotReady.
remedy: >-
  Delete Node objects of machines that are gone. With OVN-Kubernetes you can also widen the
  clusterNetwork mask; hostPrefix cannot change.
commands:
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
  - {why: Count the nodes, run: oc get nodes}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/node/subnet_allocator.go
  - https://github.com/openshift/sdn/blob/master/pkg/network/master/util/subnet_allocator.go
match:
  - any:
      - {failing: [Node, Pod], regex: no subnets available}
      - log:
          - pod/openshift-ovn-kubernetes/ovnkube-cluster-manager
          - pod/openshift-ovn-kubernetes/ovnkube-master
          - pod/openshift-sdn/sdn-controller
        regex: no subnets available
        within: 1h
  - failing: Node
    regex: NetworkPluginNotReady|no CNI configuration|NetworkReady=false
    condition: Ready=False
    bind:
      node: self.metadata.name
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  node waits:
    - log: pod/openshift-ovn-kubernetes/ovnkube-cluster-manager
      line: 'E0115 11:59:00.000000 1 obj_retry.go:1] error allocating network for node worker-9: no subnets available'
    - object: Node/worker-9
      condition: Ready=False
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady'
quiet:
  all nodes ready:
    - log: pod/openshift-ovn-kubernetes/ovnkube-cluster-manager
      line: 'E0115 11:59:00.000000 1 obj_retry.go:1] error allocating network for node worker-9: no subnets available'
    - {object: Node/worker-9, condition: Ready=True}
