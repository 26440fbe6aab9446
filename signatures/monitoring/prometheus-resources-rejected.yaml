title: The Prometheus operator in {ns} rejects invalid monitors, rules or Alertmanager configs
severity: warning
role: cause
summary: >-
  A ServiceMonitor, PodMonitor, PrometheusRule or AlertmanagerConfig is left out because it is invalid.
  A missing secret, a bearerTokenFile in user workload monitoring, or a timeout above the interval are
  common.
remedy: >-
  Find the skipped object in the operator log and correct it.
commands:
  - why: Read the operator log
    run: oc -n {ns} logs deployment/prometheus-operator -c prometheus-operator --tail=100
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusOperatorRejectedResources.md
match:
  - alert:
      - PrometheusOperatorRejectedResources
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: PrometheusOperatorRejectedResources
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: PrometheusOperatorListErrors
      with: {severity: warning, namespace: openshift-monitoring}
