title: Prometheus in {ns} cannot deliver samples to its remote write endpoint
severity: warning
role: cause
summary: >-
  The remote write endpoint refuses samples or is too slow. Prometheus queues them in memory and loses
  them after about two hours.
remedy: >-
  Read the HTTP error in the log, and correct the URL, credentials or CA of remoteWrite, or the limits
  of the receiver.
commands:
  - why: Read the Prometheus logs
    run: oc -n {ns} logs -l app.kubernetes.io/name=prometheus -c prometheus --tail=100
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRemoteStorageFailures.md
match:
  - alert:
      - PrometheusRemoteStorageFailures
      - PrometheusRemoteWriteBehind
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: PrometheusRemoteStorageFailures
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: PrometheusHighQueryLoad
      with: {severity: warning, namespace: openshift-monitoring}
