title: Package-based RHEL workers block the update to 4.19
severity: info
role: risk
summary: Some workers run RHEL rather than CoreOS, which 4.19 no longer supports.
remedy: Add CoreOS workers, move the workloads and remove the RHEL nodes.
commands:
  - {why: See the operating systems, run: oc get nodes -o wide}
references:
  - https://github.com/openshift/machine-config-operator/blob/release-4.18/pkg/operator/status.go
match:
  - {object: ClusterOperator/machine-config, condition: Upgradeable=False, reason: RHELNodes}
fires:
  blocked:
    - {object: ClusterOperator/machine-config, condition: Upgradeable=False, reason: RHELNodes}
quiet:
  another blocker:
    - {object: ClusterOperator/machine-config, condition: Upgradeable=False, reason: PoolUpdating}
