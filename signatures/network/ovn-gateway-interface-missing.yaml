title: OVN-Kubernetes finds no usable br-ex gateway interface on {node}
severity: critical
role: cause
summary: >-
  ovnkube cannot start its gateway because br-ex is absent, has no address, or the node has no
  default route through it. Either ovs-configuration failed at boot or the host network was changed
  afterwards.
remedy: >-
  Restore br-ex and the default route of the node, undoing any recent NetworkManager or NMState
  change, then reboot it.
commands:
  - {why: See the routes, run: 'oc debug node/{node} -- chroot /host ip route'}
  - why: Read the bridge setup journal
    run: oc debug node/{node} -- chroot /host journalctl -b -u ovs-configuration
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/gateway_init.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/node/helper_linux.go
match:
  - any:
      - failing: Pod
        namespace: openshift-ovn-kubernetes
        regex: error looking up gw interface|unable to find default gateway and none|failed to find IPv4 address on interface|multiple gateway interfaces detected
        bind:
          pod: self.metadata.name
      - log:
          - pod/openshift-ovn-kubernetes/ovnkube-controller
          - pod/openshift-ovn-kubernetes/ovnkube-node
        regex: error looking up gw interface|unable to find default gateway and none|failed to find IPv4 address on interface|multiple gateway interfaces detected
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-ovn-kubernetes
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  no bridge:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'F0115 11:59:00.000000 1 ovnkube.go:137] error looking up gw interface: "br-ex", error: Link not found'
      pod: ovnkube-node-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'F0115 11:59:00.000000 1 ovnkube.go:137] error looking up gw interface: "br-ex", error: Link not found'
      pod: ovnkube-node-a
      node: worker-0
