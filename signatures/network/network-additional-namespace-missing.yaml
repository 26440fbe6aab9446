title: An additionalNetworks entry points at the missing namespace {target}
severity: critical
role: cause
summary: >-
  The Network operator resource lists an additional network in namespace {target}, which does not
  exist or is being deleted. The operator cannot create the NetworkAttachmentDefinition and stays
  Degraded, which also holds up updates.
remedy: >-
  Remove the entry from spec.additionalNetworks, or create the namespace again.
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - {why: Look for the namespace, run: 'oc get namespace {target}'}
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/operconfig/operconfig_controller.go
match:
  - failing: [ClusterOperator/network, Network.operator.openshift.io/cluster]
    regex: could not apply \([^)]*NetworkAttachmentDefinition\) (?<target>[a-z0-9-]+)/.*(?:namespaces .* not found|being terminated)
at_fault: Network/cluster
explains: [ClusterOperator/network]
fires:
  namespace deleted:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'Error while updating operator configuration: could not apply (k8s.cni.cncf.io/v1, Kind=NetworkAttachmentDefinition) lab/storage-net: failed to apply / update: namespaces "lab" not found'
quiet:
  API outage:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'Error while updating operator configuration: could not apply (k8s.cni.cncf.io/v1, Kind=NetworkAttachmentDefinition) lab/storage-net: failed to apply / update: connection refused'
