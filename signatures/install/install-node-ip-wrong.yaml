title: Node {node} chose address {address}, outside the machine network
severity: warning
role: cause
summary: >-
  Other nodes have their InternalIP in machineNetwork, but {node} took {address}. On a host with
  several interfaces the kubelet follows the default route, and etcd and the overlay network then
  use the wrong network.
remedy: >-
  Put the default route on the machine network, or set KUBELET_NODEIP_HINT in
  /etc/default/nodeip-configuration. Then reinstall the node.
commands:
  - {why: Compare the addresses, run: oc get nodes -o wide}
  - {why: See how the address was chosen, run: 'oc adm node-logs {node} -u nodeip-configuration'}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/units/nodeip-configuration.service.yaml
match:
  - object: ConfigMap/cluster-config-v1
    namespace: kube-system
    where: >-
      cluster.installing && self.?data[?'install-config'].orValue('').contains('machineNetwork:')
    bind:
      networks: 'self.data[''install-config''].split(''machineNetwork:'')[1].split(''\n'').filter(l, l.contains(''- cidr:'')).map(l, l.split(''cidr:'')[1].trim()).join('','')'
  - object: Node
    field: status.addresses[].address
    where: >-
      cel.bind(ips, self.status.addresses.filter(a, a.type == 'InternalIP'), size(ips) > 0 &&
      !ips.exists(a, vars.networks.split(',').exists(c, inCidr(a.address, c)))) &&
      objects['Node'].exists(n, n.?status.addresses.orValue([]).exists(a,
      vars.networks.split(',').exists(c, inCidr(a.address, c))))
    bind:
      node: self.metadata.name
      address: self.status.addresses.filter(a, a.type == 'InternalIP')[0].address
  - {failing: ClusterOperator/etcd}
subject: Node/{node}
fires:
  second interface:
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
    - object: ConfigMap/cluster-config-v1
      namespace: kube-system
      with: {data: {install-config: "networking:\n  machineNetwork:\n  - cidr: 192.0.2.0/24\n"}}
    - object: ClusterOperator/etcd
      condition: Degraded=True
      message: 'EtcdMembersDegraded: 2 of 3 members are available'
    - object: Node/master-0
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.10}]}}
    - object: Node/master-1
      with: {status: {addresses: [{type: InternalIP, address: 198.51.100.11}]}}
quiet:
  machineNetwork left at a default:
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
    - object: ConfigMap/cluster-config-v1
      namespace: kube-system
      with: {data: {install-config: "networking:\n  machineNetwork:\n  - cidr: 192.0.2.0/24\n"}}
    - object: ClusterOperator/etcd
      condition: Degraded=True
      message: 'EtcdMembersDegraded: 2 of 3 members are available'
    - object: Node/master-0
      with: {status: {addresses: [{type: InternalIP, address: 198.51.100.10}]}}
    - object: Node/master-1
      with: {status: {addresses: [{type: InternalIP, address: 198.51.100.11}]}}
