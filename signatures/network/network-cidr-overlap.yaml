title: Node addresses overlap the pod or service network {range}
severity: critical
role: cause
summary: >-
  The machine network overlaps the cluster network or service network: node addresses lie inside
  {range}. Traffic for those nodes is routed into the overlay, so pods and nodes cannot reach each
  other reliably.
remedy: >-
  These ranges cannot be changed after installation. Move the nodes to another subnet, or reinstall
  with clusterNetwork and serviceNetwork ranges that are unused on your network.
commands:
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
  - {why: List node addresses, run: oc get nodes -o wide}
references: ['https://github.com/openshift/sdn/blob/master/pkg/network/common/common.go']
match:
  - object: Network.config.openshift.io/cluster
    bind:
      ranges: >-
        (self.?spec.clusterNetwork.orValue([]).map(c, c.?cidr.orValue('')) +
        self.?spec.serviceNetwork.orValue([])).join(' ')
  - object: Node
    where: >-
      self.?status.addresses.orValue([]).filter(a, a.?type.orValue('') == 'InternalIP').map(a,
      a.address).exists(ip, vars.ranges.split(' ').exists(r, inCidr(ip, r)))
    bind:
      range: >-
        vars.ranges.split(' ').filter(r, self.?status.addresses.orValue([]).filter(a,
        a.?type.orValue('') == 'InternalIP').map(a, a.address).exists(ip, inCidr(ip, r)))[0]
  - {failing: [ClusterOperator, Node]}
explains: [ClusterOperator/network]
fires:
  node in the pod range:
    - object: Network.config.openshift.io/cluster
      with:
        spec:
          clusterNetwork:
            - {cidr: 10.128.0.0/14, hostPrefix: 23}
          serviceNetwork: [172.30.0.0/16]
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 10.129.4.7}]}}
    - object: ClusterOperator/network
      condition: Degraded=True
      message: rollout is not making progress
quiet:
  separate ranges:
    - object: Network.config.openshift.io/cluster
      with:
        spec:
          clusterNetwork:
            - {cidr: 10.128.0.0/14, hostPrefix: 23}
          serviceNetwork: [172.30.0.0/16]
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
    - object: ClusterOperator/network
      condition: Degraded=True
      message: rollout is not making progress
