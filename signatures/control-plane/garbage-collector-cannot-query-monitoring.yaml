title: kube-controller-manager is Degraded only because it cannot query monitoring
severity: warning
role: symptom
summary: >-
  The operator asks Thanos Querier whether the garbage collector's alert fires, and that request
  fails. The controller manager itself is working. The fault is in monitoring, cluster DNS or the
  pod network.
remedy: >-
  Mend the monitoring stack or the path to it; the condition then clears by itself.
commands:
  - why: Check Thanos Querier
    run: oc -n openshift-monitoring get pods -l app.kubernetes.io/name=thanos-query -o wide
references:
  - https://github.com/openshift/cluster-kube-controller-manager-operator/blob/main/pkg/operator/gcwatchercontroller/gcwatcher_controller.go
match:
  - object: ClusterOperator/kube-controller-manager
    condition: Degraded=True
    reason: '^GarbageCollector_Error$'
    regex: 'error (?:fetching rules|querying alerts)'
fires:
  no monitoring:
    - {object: ClusterOperator/kube-controller-manager, condition: Degraded=True, reason: GarbageCollector_Error, message: 'GarbageCollectorDegraded: error fetching rules: connection refused'}
quiet:
  really stuck:
    - {object: ClusterOperator/kube-controller-manager, condition: Degraded=True, reason: GarbageCollector_Error, message: 'GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed'}
