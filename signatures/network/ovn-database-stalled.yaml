title: OVN northd or its databases have stopped processing changes
severity: critical
role: cause
summary: >-
  Changes no longer pass from ovnkube through the northbound database and northd to the southbound
  database. Existing flows keep working, but new pods, services and network policies are not
  programmed.
remedy: >-
  Check the nbdb, sbdb and northd containers for CPU starvation, restarts and database errors.
  Restart the affected pod if they are merely stuck.
commands:
  - {why: List the OVN pods, run: oc -n openshift-ovn-kubernetes get pods -o wide}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NorthboundStaleAlert.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/SouthboundStaleAlert.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/OVNKubernetesNorthdInactive.md
match:
  - {alert: [NorthboundStale, SouthboundStale, OVNKubernetesNorthdInactive]}
  - {not: {failing: Node, condition: Ready=Unknown}}
explains: [ClusterOperator/network]
fires:
  stale:
    - {alert: SouthboundStale}
    - {object: Node/master-0, condition: Ready=True}
quiet:
  a node is down:
    - {alert: SouthboundStale}
    - {object: Node/master-0, condition: Ready=Unknown}
