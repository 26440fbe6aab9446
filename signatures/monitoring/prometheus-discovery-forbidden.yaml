title: Prometheus in {ns} cannot list the targets of a monitored namespace
severity: warning
role: cause
summary: >-
  Service discovery fails to list or watch pods, services or endpoints. Usually a namespace has the openshift.io/cluster-monitoring
  label and a ServiceMonitor, but no Role for the Prometheus service account.
remedy: >-
  Grant the service account get, list and watch in the namespace that the log names, or remove the label
  from a user namespace.
commands:
  - why: Read the Prometheus logs
    run: oc -n {ns} logs -l app.kubernetes.io/name=prometheus -c prometheus --tail=100
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusKubernetesListWatchFailures.md
match:
  - alert:
      - PrometheusKubernetesListWatchFailures
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: PrometheusKubernetesListWatchFailures
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: PrometheusHighQueryLoad
      with: {severity: warning, namespace: openshift-monitoring}
