title: 'Large packets are lost between nodes: the cluster MTU {mtu} probably exceeds the path MTU'
severity: warning
role: cause
summary: >-
  TCP connections between pods open, yet TLS handshakes time out in several operators while every
  node is Ready. Small packets pass and full-size ones vanish, which points to an MTU mismatch: a
  switch, VPN or hypervisor carries less than the cluster network MTU of {mtu} plus the tunnel
  header.
remedy: >-
  Ping between nodes with the largest packet size and fragmentation forbidden. Raise the MTU along
  the path, or lower the cluster MTU with the MTU migration procedure.
commands:
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
  - {why: List node addresses to ping between, run: oc get nodes -o wide}
references:
  - https://github.com/openshift/origin/issues/22599
  - https://github.com/open-cluster-management-io/ocm/issues/1314
match:
  - {failing: ClusterOperator, regex: TLS handshake timeout, at_least: 2}
  - object: Network.config.openshift.io/cluster
    where: self.?status.clusterNetworkMTU.orValue(0) > 0
    bind:
      mtu: string(self.status.clusterNetworkMTU)
  - {not: {failing: [Node, ClusterOperator/etcd, ClusterOperator/kube-apiserver]}}
  - not: {failing: ClusterOperator, regex: proxyconnect|i/o timeout|connection refused}
fires:
  handshakes hang:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://10.129.0.20:6443/healthz": net/http: TLS handshake timeout'
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: 'Get "https://10.130.0.9:8443/apis": net/http: TLS handshake timeout'
    - object: Network.config.openshift.io/cluster
      with: {status: {clusterNetworkMTU: 8900}}
    - {object: Node/worker-0, condition: Ready=True}
quiet:
  a node is down:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://10.129.0.20:6443/healthz": net/http: TLS handshake timeout'
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: 'Get "https://10.130.0.9:8443/apis": net/http: TLS handshake timeout'
    - object: Network.config.openshift.io/cluster
      with: {status: {clusterNetworkMTU: 8900}}
    - {object: Node/worker-0, condition: Ready=Unknown}
