title: A network setting that cannot change on a running cluster was edited
severity: critical
role: cause
summary: >-
  The network operator refuses an unsafe change to the Network resource: {problem}. MTU, tunnel
  port, service network and network type are fixed after installation or need a migration procedure.
  No network change or update proceeds meanwhile.
remedy: >-
  Put the field back to the value in the applied-cluster ConfigMap. To change the MTU or the network
  type, then follow the migration procedure.
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - why: Read the configuration last applied
    run: oc -n openshift-network-operator get configmap applied-cluster -o yaml
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/operconfig/operconfig_controller.go
match:
  - failing: [ClusterOperator/network, Network.operator.openshift.io/cluster]
    regex: 'Not applying unsafe configuration change: (?<problem>.*?)(?:\. Use ''oc|$)'
at_fault: Network/cluster
explains: [ClusterOperator/network]
fires:
  MTU edited:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration]. Use ''oc edit network.operator.openshift.io cluster'' to undo the change.'
quiet:
  healthy:
    - {object: ClusterOperator/network, condition: Degraded=False}
