title: cgroup v1 blocks the update to 4.19
severity: info
role: risk
summary: >-
  The nodes run with cgroup v1, which 4.19 removes, so the machine config operator holds back the
  minor update.
remedy: >-
  Check that the workloads support cgroup v2, then set spec.cgroupMode to v2 on
  nodes.config.openshift.io/cluster. Every node reboots.
commands:
  - {why: See the mode, run: oc get nodes.config.openshift.io cluster -o yaml}
references:
  - https://github.com/openshift/machine-config-operator/blob/release-4.18/pkg/operator/status.go
match:
  - object: ClusterOperator/machine-config
    condition: Upgradeable=False
    reason: ClusterOnCgroupV1
fires:
  blocked:
    - object: ClusterOperator/machine-config
      condition: Upgradeable=False
      reason: ClusterOnCgroupV1
quiet:
  another blocker:
    - {object: ClusterOperator/machine-config, condition: Upgradeable=False, reason: PoolUpdating}
