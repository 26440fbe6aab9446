title: Old boot images block the next minor update
severity: info
role: risk
summary: >-
  The image that new machines boot from is older than the next release accepts, so the machine
  config operator holds back the update.
remedy: >-
  Update the boot images of the machine sets, or let the operator manage them, and record the new
  version if enforcement is manual.
commands:
  - {why: See the boot image settings, run: oc get machineconfiguration cluster -o yaml}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/status.go
match:
  - object: ClusterOperator/machine-config
    condition: Upgradeable=False
    reason: ClusterBootImageSkewError
fires:
  blocked:
    - object: ClusterOperator/machine-config
      condition: Upgradeable=False
      reason: ClusterBootImageSkewError
quiet:
  another blocker:
    - {object: ClusterOperator/machine-config, condition: Upgradeable=False, reason: PoolUpdating}
