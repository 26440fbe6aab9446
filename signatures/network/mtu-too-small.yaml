title: The interface MTU on {node} is too small for the cluster network MTU {overlay}
severity: critical
role: cause
summary: >-
  The MTU of the node interface cannot carry overlay packets of {overlay} bytes plus the tunnel
  header (100 bytes for Geneve, 50 for VXLAN). This MTU mismatch stops the network plugin on the
  node.
remedy: >-
  Raise the MTU of the interface, in its profile or in DHCP, to match the other nodes. If the
  network cannot carry that size, lower the cluster MTU with the MTU migration procedure.
commands:
  - {why: See interface MTUs, run: 'oc debug node/{node} -- chroot /host ip link'}
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/default_node_network_controller.go
  - https://github.com/openshift/sdn/blob/master/pkg/network/node/node.go
match:
  - any:
      - failing: Pod
        namespace: [openshift-ovn-kubernetes, openshift-sdn]
        regex: too small for specified overlay MTU \((?<overlay>\d+)\)
        bind:
          node: self.?spec.nodeName.orValue('NODE')
      - log:
          - pod/openshift-ovn-kubernetes/ovnkube-controller
          - pod/openshift-ovn-kubernetes/ovnkube-node
          - pod/openshift-sdn/sdn
        regex: too small for specified overlay MTU \((?<overlay>\d+)\)
        within: 1h
        bind:
          node: self.node
  - any:
      - failing: Pod
        namespace: [openshift-ovn-kubernetes, openshift-sdn]
        bind:
          node: self.?spec.nodeName.orValue('NODE')
      - failing: Node
        bind:
          node: self.metadata.name
      - object: Node
        field: spec.taints[].key
        regex: mtu-too-small
        bind:
          node: self.metadata.name
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  jumbo overlay:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: F0115 11:59:00.000000 1 ovnkube.go:137] MTU (1500) of network interface br-ex is too small for specified overlay MTU (9000)
      pod: ovnkube-node-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: F0115 11:59:00.000000 1 ovnkube.go:137] MTU (1500) of network interface br-ex is too small for specified overlay MTU (9000)
      pod: ovnkube-node-a
      node: worker-0
