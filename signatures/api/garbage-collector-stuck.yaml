title: The garbage collector cannot sync, so deleted objects leave their dependents behind
severity: critical
role: symptom
summary: >-
  The garbage collector has to list every kind before it works, and one kind cannot be listed. A CRD
  with a broken conversion webhook or an aggregated API that is down is the usual reason. Pods of
  deleted workloads stay, and foreground deletions hang.
remedy: >-
  Find the kind in the controller manager's log, and restore or remove the API behind it.
commands:
  - why: Find the kind
    run: oc -n openshift-kube-controller-manager logs -l app=kube-controller-manager -c kube-controller-manager --tail=2000 | grep -E 'garbagecollector|graph_builder|reflector'
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/GarbageCollectorSyncFailed.md
match:
  - alert: GarbageCollectorSyncFailed
  - {object: ClusterOperator/kube-controller-manager, condition: Degraded=True, reason: '^GarbageCollector_Error$', regex: 'alerts firing'}
explains: [ClusterOperator/kube-controller-manager, KubeControllerManager/cluster]
fires:
  stuck:
    - {alert: GarbageCollectorSyncFailed}
    - {object: ClusterOperator/kube-controller-manager, condition: Degraded=True, reason: GarbageCollector_Error, message: 'GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed'}
quiet:
  monitoring is down:
    - {object: ClusterOperator/kube-controller-manager, condition: Degraded=True, reason: GarbageCollector_Error, message: 'GarbageCollectorDegraded: error fetching rules: connection refused'}
