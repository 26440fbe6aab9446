title: PodDisruptionBudget {namespace}/{name} allows no eviction even with all pods healthy
severity: info
role: risk
summary: >-
  All its pods are healthy and the budget still allows 0 disruptions. The next drain of their nodes, and
  with it the next update, will hang.
remedy: >-
  Add a replica, or relax minAvailable or maxUnavailable, before the next update.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md
match:
  - object: PodDisruptionBudget
    field: status.disruptionsAllowed
    where: >-
      self.status.disruptionsAllowed == 0 && self.?status.expectedPods.orValue(0) > 0 && self.?status.currentHealthy.orValue(0)
      >= self.status.expectedPods && self.?status.desiredHealthy.orValue(self.status.expectedPods) >=
      self.status.expectedPods && !self.metadata.name.startsWith('rook-ceph-') && !self.metadata.name.startsWith('kubevirt-disruption-budget-')
      && cluster.topology != 'SingleReplica' && (!objects['Node'].exists(n, n.?metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('').contains('drain')
      || n.?spec.unschedulable.orValue(false) && (n.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('')
      != 'Done' || n.?metadata.annotations[?'machineconfiguration.openshift.io/desiredDrain'].orValue('').startsWith('drain'))))
fires:
  failing now:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 1
          expectedPods: 1
quiet:
  a replica is rolling:
    - object: PodDisruptionBudget.policy/db
      namespace: shop
      with:
        spec:
          minAvailable: 1
          selector:
            matchLabels:
              app: db
        status:
          disruptionsAllowed: 0
          currentHealthy: 1
          expectedPods: 2
