title: NodeNetworkConfigurationPolicy {name} could not be applied to its nodes
severity: critical
role: cause
summary: >-
  NMState failed to configure the host network and rolled the change back. The bridges, bonds or
  VLANs of the policy are missing on those nodes. Typically a named port does not exist, or the
  change broke the gateway, DNS or API probe.
remedy: >-
  Read the failing enactment for the exact error, and correct desiredState or the node selector.
commands:
  - {why: List the enactments, run: oc get nodenetworkconfigurationenactments}
  - {why: Read the policy, run: 'oc get nodenetworkconfigurationpolicy {name} -o yaml'}
references:
  - https://github.com/nmstate/kubernetes-nmstate/blob/main/pkg/policyconditions/conditions.go
match:
  - object: NodeNetworkConfigurationPolicy
    condition: Degraded=True
    reason: FailedToConfigure
explains: ['NodeNetworkConfigurationEnactment/*.{name}']
fires:
  failed:
    - object: NodeNetworkConfigurationPolicy.nmstate.io/br1
      condition: Degraded=True
      reason: FailedToConfigure
      message: 1/3 nodes failed to configure
quiet:
  applied:
    - object: NodeNetworkConfigurationPolicy.nmstate.io/br1
      condition: Degraded=False
      reason: SuccessfullyConfigured
