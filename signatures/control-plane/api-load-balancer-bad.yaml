title: The API load balancer at {endpoint} is unreachable, although the API servers answer directly
severity: critical
role: cause
summary: >-
  The cluster's own connectivity check cannot connect to {endpoint}, while it does reach the
  kube-apiserver instances on their node addresses. The load balancer, its virtual IP or its DNS
  record is at fault. Kubelets and controllers depend on api-int, so nodes turn NotReady.
remedy: >-
  Check the DNS record, that the load balancer listens on port 6443, and that its pool holds the
  current control-plane nodes with a /readyz health check.
commands:
  - why: Read the checks
    run: oc -n openshift-network-diagnostics get podnetworkconnectivitycheck {name} -o yaml
  - why: Try it from a node
    run: curl -k https://{endpoint}/readyz
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/connectivitycheck/connectivity_check_controller.go
match:
  - object: PodNetworkConnectivityCheck/*-to-load-balancer-api-internal
    condition: Reachable=False
    for: 3m
    bind:
      endpoint: "self.?spec.targetEndpoint.orValue('api-int:6443')"
      source: "self.metadata.name.split('-to-load-balancer')[0]"
  - object: PodNetworkConnectivityCheck/*-to-kubernetes-apiserver-endpoint-*
    condition: Reachable=True
    where: 'self.metadata.name.startsWith(vars.source)'
  # A failed lookup may be cluster DNS, and checks of a former source pod are never updated.
  - not: {object: PodNetworkConnectivityCheck/*-to-load-balancer-api-internal, condition: Reachable=False, reason: DNSError}
  - not: {object: PodNetworkConnectivityCheck/*-to-load-balancer-api-internal, condition: Reachable=True}
explains: [ClusterOperator/kube-apiserver, ClusterOperator/kube-controller-manager, ClusterOperator/kube-scheduler]
fires:
  balancer down:
    - &lb {object: PodNetworkConnectivityCheck.controlplane.operator.openshift.io/source-a-to-load-balancer-api-internal, namespace: openshift-network-diagnostics, condition: Reachable=False, reason: TCPConnectError}
    - {object: &direct PodNetworkConnectivityCheck.controlplane.operator.openshift.io/source-a-to-kubernetes-apiserver-endpoint-master-0, namespace: openshift-network-diagnostics, condition: Reachable=True}
quiet:
  nothing is reachable:
    - *lb
    - {object: *direct, namespace: openshift-network-diagnostics, condition: Reachable=False}
