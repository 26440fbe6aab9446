title: Pods on the Ready node {node} cannot be reached over the overlay network
severity: critical
role: cause
summary: >-
  The connectivity check to the pod on {node} times out although the node and its network pods are
  healthy. Tunnel traffic between the nodes is being dropped, typically by a firewall or security
  group that blocks UDP 6081 (Geneve) or 4789 (VXLAN), or by faulty NIC offload.
remedy: >-
  Allow the tunnel port in both directions between all nodes, plus ESP and UDP 500 and 4500 with
  IPsec. If many targets fail, suspect the node that runs network-check-source.
commands:
  - why: List the checks
    run: oc -n openshift-network-diagnostics get podnetworkconnectivitychecks
  - why: Count received tunnel packets
    run: oc debug node/{node} -- chroot /host ip -s link
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/cmd/checkendpoints/controller/connection_checker.go
match:
  - object: PodNetworkConnectivityCheck
    where: self.metadata.name.contains('-to-network-check-target-')
    condition: Reachable=False
    for: 10m
    regex: i/o timeout|timed out
    bind:
      target: self.metadata.name.split('-to-network-check-target-')[1]
  - object: Node
    where: self.metadata.name.split('.')[0] == vars.target
    condition: Ready=True
    bind:
      node: self.metadata.name
  - not:
      failing: Pod
      namespace: [openshift-ovn-kubernetes, openshift-sdn, openshift-network-diagnostics]
  - {not: {failing: Node}}
  - {failing: [ClusterOperator, APIService]}
explains: [ClusterOperator/openshift-apiserver, ClusterOperator/authentication, APIService/*]
fires:
  tunnel blocked:
    - object: PodNetworkConnectivityCheck/network-check-source-worker-0-to-network-check-target-worker-1
      namespace: openshift-network-diagnostics
      condition: Reachable=False
      message: 'network-check-target-worker-1: failed to establish a TCP connection to 10.128.2.4:8080: dial tcp 10.128.2.4:8080: i/o timeout'
    - {object: Node/worker-1, condition: Ready=True}
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: context deadline exceeded
quiet:
  node is down:
    - object: PodNetworkConnectivityCheck/network-check-source-worker-0-to-network-check-target-worker-1
      namespace: openshift-network-diagnostics
      condition: Reachable=False
      message: 'network-check-target-worker-1: failed to establish a TCP connection to 10.128.2.4:8080: dial tcp 10.128.2.4:8080: i/o timeout'
    - {object: Node/worker-1, condition: Ready=Unknown}
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: context deadline exceeded
