title: Prometheus has no persistent storage
severity: info
role: risk
summary: >-
  Metrics are kept in an emptyDir. They are lost whenever a Prometheus pod is replaced, and they fill
  the disk of its node.
remedy: >-
  Add a volumeClaimTemplate for prometheusK8s to cluster-monitoring-config.
commands:
  - why: Show the configuration
    run: oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/client/status_reporter.go
match:
  - object: ClusterOperator/monitoring
    condition: Degraded=False
    reason: PrometheusDataPersistenceNotConfigured
fires:
  failing now:
    - object: ClusterOperator/monitoring
      condition: Degraded=False
      reason: PrometheusDataPersistenceNotConfigured
      message: Prometheus is running without persistent storage
quiet:
  rolled out:
    - object: ClusterOperator/monitoring
      condition: Available=True
      reason: RollOutDone
      message: Successfully rolled out the stack.
