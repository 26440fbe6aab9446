title: Two nodes have the same address {address}
severity: critical
role: cause
summary: >-
  Nodes {node} and {other} both report InternalIP {address}. Either one machine came back under a
  new host name and left its old Node behind, or two machines hold one address, such as a virtual
  IP. Traffic for one of them goes astray.
remedy: >-
  If the host name changed, restore the old one and delete the new Node. Otherwise give each machine
  its own address and restart its kubelet.
commands:
  - {why: Compare names and addresses, run: oc get nodes -o wide}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
match:
  - failing: Node
    where: >-
      self.?status.addresses.orValue([]).exists(a, a.type == 'InternalIP' && (inCidr(a.address,
      '0.0.0.0/0') || inCidr(a.address, '::/0')))
    bind:
      node: self.metadata.name
      address: self.status.addresses.filter(a, a.type == 'InternalIP')[0].address
  - object: Node
    field: status.addresses[].address
    where: >-
      self.metadata.name != vars.node && self.status.addresses.exists(a, a.type == 'InternalIP' &&
      a.address == vars.address)
    bind: {other: self.metadata.name}
explains: ['Node/{node}']
fires:
  renamed host:
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - object: Node/worker-0
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.10}]}}
    - object: Node/worker-0.example.com
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.10}]}}
quiet:
  distinct:
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - object: Node/worker-0
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.10}]}}
    - object: Node/worker-1
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.11}]}}
