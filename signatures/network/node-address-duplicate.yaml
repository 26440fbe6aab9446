title: Several nodes hold the same IP address {address}
severity: critical
role: cause
summary: >-
  More than one Node reports {address} as its InternalIP. Either two machines have a duplicate IP
  address, from a static setting or a DHCP lease, or one machine registered again under another
  name. Kubelet, tunnel and API traffic for the address reaches only one of them.
remedy: >-
  Give each machine its own address and reserve it in DHCP. If a host name changed, restore the old
  one and delete the new Node. If one Node object is a leftover, delete it.
commands:
  - {why: List node addresses, run: oc get nodes -o wide}
references:
  - https://github.com/openshift/baremetal-runtimecfg/blob/main/cmd/runtimecfg/node-ip.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
match:
  - object: Node
    where: >-
      self.?status.addresses.orValue([]).filter(a, a.?type.orValue('') == 'InternalIP').map(a,
      a.address).exists(ip, inCidr(ip, '0.0.0.0/0') || inCidr(ip, '::/0'))
    bind:
      address: >-
        self.?status.addresses.orValue([]).filter(a, a.?type.orValue('') == 'InternalIP').map(a,
        a.address)[0]
    at_least: 2
  - {failing: [Node, ClusterOperator, Pod]}
explains: [ClusterOperator/network, 'Node/{name}']
fires:
  duplicate:
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
    - object: Node/worker-1
      condition: Ready=Unknown
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
quiet:
  distinct:
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
    - object: Node/worker-1
      condition: Ready=Unknown
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.8}]}}
  masked addresses:
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: xxx.xxx.xxx.xxx}]}}
    - object: Node/worker-1
      condition: Ready=Unknown
      with: {status: {addresses: [{type: InternalIP, address: xxx.xxx.xxx.xxx}]}}
