title: Node {node} has a new OVN chassis ID that its Node object rejects
severity: critical
role: cause
summary: >-
  The Open vSwitch system ID of the host changed, usually because it was reinstalled under the same
  name. The old k8s.ovn.org/node-chassis-id annotation may not be overwritten, so ovnkube-node
  cannot start.
remedy: >-
  Drain the node, delete its Node object and reboot the host so that it registers afresh.
commands:
  - why: Read the ID on the host
    run: oc debug node/{node} -- chroot /host cat /etc/openvswitch/system-id.conf
  - {why: Read the annotation, run: 'oc describe node {node}'}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/ovnwebhook/nodeadmission.go
match:
  - any:
      - failing: Pod
        namespace: openshift-ovn-kubernetes
        regex: node-chassis-id cannot be changed once set
        bind:
          pod: self.metadata.name
      - log:
          - pod/openshift-ovn-kubernetes/ovnkube-controller
          - pod/openshift-ovn-kubernetes/ovnkube-node
        regex: node-chassis-id cannot be changed once set
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-ovn-kubernetes
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  reinstalled:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'F0115 11:59:00.000000 1 ovnkube.go:137] admission webhook "node.network-node-identity.openshift.io" denied the request: k8s.ovn.org/node-chassis-id cannot be changed once set'
      pod: ovnkube-node-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'F0115 11:59:00.000000 1 ovnkube.go:137] admission webhook "node.network-node-identity.openshift.io" denied the request: k8s.ovn.org/node-chassis-id cannot be changed once set'
      pod: ovnkube-node-a
      node: worker-0
