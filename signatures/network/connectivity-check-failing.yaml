title: Pods cannot reach the API load balancer
severity: warning
role: symptom
summary: >-
  The network diagnostics pod has been unable to connect to the internal API load balancer for over
  10 minutes. A DNSError points to the api-int record, a TCPConnectError to the load balancer or a
  firewall.
remedy: >-
  Check the api-int record and the backends of the load balancer on port 6443.
commands:
  - why: List the checks
    run: oc -n openshift-network-diagnostics get podnetworkconnectivitychecks
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/cmd/checkendpoints/controller/connection_checker.go
match:
  - object: PodNetworkConnectivityCheck/*-to-load-balancer-api-internal
    condition: Reachable=False
    for: 10m
    where: >-
      (!self.?spec.sourcePod.hasValue() || cel.bind(pods, objects['Pod/' + self.?metadata.namespace.orValue('')
      + '/*'], size(pods) == 0 || pods.exists(p, p.metadata.name == self.spec.sourcePod)))
fires:
  lasting:
    - object: PodNetworkConnectivityCheck/network-check-source-worker-0-to-load-balancer-api-internal
      namespace: openshift-network-diagnostics
      condition: Reachable=False
      message: 'load-balancer-api-internal: failed to establish a TCP connection to 10.128.2.4:8080: dial tcp 10.128.2.4:8080: i/o timeout'
quiet:
  brief:
    - object: PodNetworkConnectivityCheck/network-check-source-worker-0-to-load-balancer-api-internal
      namespace: openshift-network-diagnostics
      condition: Reachable=False
      message: 'load-balancer-api-internal: failed to establish a TCP connection to 10.128.2.4:8080: dial tcp 10.128.2.4:8080: i/o timeout'
      age: 2m
  its source pod is gone:
    - {object: PodNetworkConnectivityCheck/source-a-to-load-balancer-api-internal, namespace: openshift-network-diagnostics, condition: Reachable=False, with: {spec: {sourcePod: source-a}}}
    - {object: Pod/source-b, namespace: openshift-network-diagnostics, condition: Ready=True}
