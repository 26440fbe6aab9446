title: The kubelet on {node} is set to address {address}, which the machine no longer has
severity: critical
role: cause
summary: >-
  The node IP {address} was chosen at boot and is now on no interface of {node}. A DHCP lease
  changed or lapsed, or the interface was reconfigured. The API server, the overlay network and etcd
  peers still use the old address.
remedy: >-
  Give the machine its old address back with a reservation or a static setting. A worker can take a
  new address with a reboot; a control-plane node then needs its etcd member replaced.
commands:
  - {why: See the recorded address, run: 'oc get node {node} -o wide'}
  - {why: See the real ones, run: 'ssh core@{node} ip -brief address'}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
match:
  - log: journal/kubelet
    regex: 'node IP: \\*"(?<address>[^"\\]+)\\*" not found in the host'
    minutes: 3
    bind: {node: self.node}
explains: ['Node/{node}']
fires:
  address gone:
    - log: journal/kubelet
      line: 'E0115 kubelet_node_status.go:690] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"192.0.2.10\" not found in the host''s network interfaces"'
      count: 10
quiet:
  while br-ex comes up:
    - log: journal/kubelet
      line: 'E0115 kubelet_node_status.go:690] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"192.0.2.10\" not found in the host''s network interfaces"'
      count: 2
