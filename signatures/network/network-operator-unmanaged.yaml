title: The network operator is set to Unmanaged
severity: warning
role: risk
summary: >-
  spec.managementState of the Network operator resource is Unmanaged. The operator neither repairs
  nor updates the network pods, so a cluster update stops at it.
remedy: >-
  Set managementState back to Managed once the manual work that needed it is over.
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - why: Hand control back
    run: oc patch network.operator.openshift.io cluster --type=merge -p '{"spec":{"managementState":"Managed"}}'
    warning: The operator reverts manual changes and may restart the network pods.
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/operconfig/operconfig_controller.go
match:
  - object: Network.operator.openshift.io/cluster
    field: spec.managementState
    regex: ^Unmanaged$
fires:
  unmanaged:
    - object: Network.operator.openshift.io/cluster
      with: {spec: {managementState: Unmanaged}}
quiet:
  managed:
    - object: Network.operator.openshift.io/cluster
      with: {spec: {managementState: Managed}}
