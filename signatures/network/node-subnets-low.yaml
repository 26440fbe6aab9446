title: More than 80% of the pod subnets for nodes are allocated
severity: warning
role: risk
summary: >-
  Each node takes one subnet of clusterNetwork, and few are left. Once they run out, new nodes stay
  NotReady.
remedy: >-
  Remove unused nodes, or widen the clusterNetwork mask before adding more.
commands:
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/V4SubnetAllocationThresholdExceeded.md
match:
  - {alert: [V4SubnetAllocationThresholdExceeded, V6SubnetAllocationThresholdExceeded]}
fires:
  IPv4:
    - {alert: V4SubnetAllocationThresholdExceeded}
quiet:
  another alert:
    - {alert: Watchdog}
