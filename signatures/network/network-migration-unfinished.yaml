title: A network type or MTU migration was started and has not finished
severity: warning
role: cause
summary: >-
  spec.migration is still set on the Network operator resource while the network or the machine
  config pools are unhealthy. Midway through a migration, nodes run different plugins or MTUs and
  their pods may not reach each other.
remedy: >-
  Find the step of the procedure that was not completed, usually a pool that has not rolled out or
  nodes that were not rebooted. Finish or roll back, then clear spec.migration.
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - {why: See which pools lag, run: oc get machineconfigpools}
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/operconfig/operconfig_controller.go
match:
  - object: Network.operator.openshift.io/cluster
    where: >-
      self.?spec.migration.networkType.orValue('') != '' || self.?spec.migration.mtu.hasValue()
  - {failing: ClusterOperator/network, condition: Degraded=True, for: 30m}
explains: [ClusterOperator/network]
fires:
  stuck:
    - object: Network.operator.openshift.io/cluster
      with: {spec: {migration: {networkType: OVNKubernetes}}}
    - object: ClusterOperator/network
      condition: Degraded=True
      message: DaemonSet "/openshift-multus/multus" rollout is not making progress
      age: 3h
quiet:
  going well:
    - object: Network.operator.openshift.io/cluster
      with: {spec: {migration: {networkType: OVNKubernetes}}}
    - {object: ClusterOperator/network, condition: Degraded=False}
