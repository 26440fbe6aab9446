title: Operator {name} blocks the next minor update
severity: info
role: risk
summary: >-
  {name} reports Upgradeable=False, so the cluster will refuse the next minor version. Patch updates
  still work, and the condition by itself means no outage.
remedy: >-
  Do what the quoted message asks before you plan that update.
commands:
  - why: Read the condition
    run: oc describe clusteroperator {name}
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.16/pkg/cvo/upgradeable.go
match:
  - object: ClusterOperator
    condition: Upgradeable=False
    for: 10m
    where: >-
      !cluster.installing && !cluster.updating && !self.status.conditions.exists(c,
        (c.type == 'Degraded' && c.status == 'True') || (c.type == 'Available' && c.status == 'False'))
fires:
  blocked:
    - {object: ClusterOperator/storage, condition: Upgradeable=False, message: The hardware version of a node is too old}
quiet:
  no data:
    - {object: ClusterOperator/storage, condition: Upgradeable=Unknown, reason: NoData}
