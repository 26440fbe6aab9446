title: 'The pod network drops traffic between nodes: the API server gets no answer from pods that are not failing'
severity: critical
role: symptom
summary: >-
  The API server's checks of an aggregated API time out, though no node and no pod at that address
  is failing. Overlay packets (Geneve on UDP 6081, VXLAN on UDP 4789) are lost between the nodes: to a
  firewall or security group, a wrong MTU, or a network card's tunnel offload.
remedy: Check that the overlay port is open between all nodes, then the MTU, then the offload settings.
commands:
  - {why: See which APIs are affected, run: oc get apiservices}
  - {why: See which paths fail, run: oc -n openshift-network-diagnostics get podnetworkconnectivitychecks -o yaml}
references:
  - https://github.com/kubernetes/kube-aggregator/blob/release-1.28/pkg/controllers/status/available_controller.go
match:
  - log: pod/openshift-kube-apiserver/kube-apiserver
    regex: 'failing or missing response from https://(?<address>[\d.]+):.*(?:Client\.Timeout exceeded|i/o timeout|deadline exceeded)'
    minutes: 5
    where: "cluster.topology != 'SingleReplica'"
  - {failing: ClusterOperator, condition: [Available=False, Degraded=True]}
  - not: {failing: Pod, where: "self.?status.podIP.orValue('') == vars.address"}
  - not: {failing: [Node, ClusterOperator/etcd]}
subject: Network/cluster
fires:
  overlay blocked:
    - &log
      log: pod/openshift-kube-apiserver/kube-apiserver
      line: 'E0115 available_controller.go:508] v1.apps.openshift.io failed with: failing or missing response from https://10.128.2.9:8443/apis/apps.openshift.io/v1: Get "https://10.128.2.9:8443/apis/apps.openshift.io/v1": context deadline exceeded'
      count: 20
    - &operator {object: ClusterOperator/openshift-apiserver, condition: Available=False, message: 'apps.openshift.io.v1 is not ready: 503'}
quiet:
  the pod itself is down:
    - *log
    - *operator
    - {object: Pod/apiserver-0, namespace: openshift-apiserver, condition: Ready=False, with: {status: {podIP: 10.128.2.9}}}
  nothing suffers:
    - *log
