title: Several nodes share the OVN chassis ID {chassis}
severity: critical
role: cause
summary: >-
  These nodes have the same Open vSwitch system ID, as happens when a booted machine is cloned. OVN
  takes them for one chassis, so tunnels to their pods end on the wrong host.
remedy: >-
  Reprovision all but one of the nodes from an image that was never booted.
commands:
  - why: Read the ID on the host
    run: oc debug node/{name} -- chroot /host cat /etc/openvswitch/system-id.conf
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/ovnwebhook/nodeadmission.go
match:
  - object: Node
    field: metadata.annotations[k8s.ovn.org/node-chassis-id]
    regex: ^(?<chassis>[0-9a-f-]{8,})$
    at_least: 2
  - {failing: [ClusterOperator, Pod]}
explains: [ClusterOperator/network]
fires:
  clones:
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-chassis-id: aaaa1111-2222}}}
    - object: Node/worker-1
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-chassis-id: aaaa1111-2222}}}
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: context deadline exceeded
quiet:
  distinct:
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-chassis-id: aaaa1111-2222}}}
    - object: Node/worker-1
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-chassis-id: bbbb1111-2222}}}
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: context deadline exceeded
