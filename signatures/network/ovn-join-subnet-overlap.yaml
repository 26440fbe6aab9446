title: Node addresses overlap the OVN-Kubernetes join subnet {range}
severity: critical
role: cause
summary: >-
  Nodes have addresses in {range}, which OVN-Kubernetes uses internally between its routers. Packets
  for those addresses never leave OVN, so connections time out.
remedy: >-
  Set an unused range in spec.defaultNetwork.ovnKubernetesConfig.ipv4.internalJoinSubnet
  (v4InternalSubnet on older releases).
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - {why: List node addresses, run: oc get nodes -o wide}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/config/utils.go
match:
  - object: Network.operator.openshift.io/cluster
    where: self.?spec.defaultNetwork.type.orValue('') == 'OVNKubernetes'
    bind:
      range: >-
        [self.?spec.defaultNetwork.ovnKubernetesConfig.ipv4.internalJoinSubnet.orValue(''),
        self.?spec.defaultNetwork.ovnKubernetesConfig.v4InternalSubnet.orValue(''),
        '100.64.0.0/16'].filter(r, r != '')[0]
  - object: Node
    where: >-
      self.?status.addresses.orValue([]).filter(a, a.?type.orValue('') == 'InternalIP').map(a,
      a.address).exists(ip, inCidr(ip, vars.range))
  - {failing: ClusterOperator}
explains: [ClusterOperator/network]
fires:
  default subnet:
    - object: Network.operator.openshift.io/cluster
      with: {spec: {defaultNetwork: {type: OVNKubernetes}}}
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 100.64.0.20}]}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp 100.64.0.20:443: i/o timeout'
quiet:
  subnet moved:
    - object: Network.operator.openshift.io/cluster
      with:
        spec:
          defaultNetwork: {type: OVNKubernetes, ovnKubernetesConfig: {v4InternalSubnet: 100.99.0.0/16}}
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 100.64.0.20}]}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp 100.64.0.20:443: i/o timeout'
