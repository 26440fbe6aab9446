title: The cluster Network configuration is invalid, so the network operator applies nothing
severity: critical
role: cause
summary: >-
  The network operator rejects the Network resource: {problem}. It keeps the last good configuration
  and rolls out no change or update until the field is corrected.
remedy: >-
  Correct the field in the Network resource that the message names. The operator resumes by itself.
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/operconfig/operconfig_controller.go
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/network/cluster_config.go
match:
  - failing: [ClusterOperator/network, Network.operator.openshift.io/cluster]
    regex: The (?:operator|cluster) configuration is invalid \((?<problem>.*)\)
at_fault: Network/cluster
explains: [ClusterOperator/network]
fires:
  host prefix:
    - object: ClusterOperator/network
      condition: Degraded=True
      reason: InvalidClusterConfig
      message: The cluster configuration is invalid (hostPrefix 12 is larger than its cidr 10.128.0.0/14). Use 'oc edit network.config.openshift.io cluster' to fix.
quiet:
  a hung rollout:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: DaemonSet "/openshift-multus/multus" rollout is not making progress
