title: Prometheus in {ns} cannot compact or reload its TSDB blocks
severity: warning
role: cause
summary: >-
  Compaction or block reloads keep failing, so the write-ahead log and memory grow and old data is not
  deleted. A damaged block or a volume short of space is the usual reason.
remedy: >-
  Find the failing block in the log and move it out of the volume, or free space.
commands:
  - why: Read the Prometheus logs
    run: oc -n {ns} logs -l app.kubernetes.io/name=prometheus -c prometheus --tail=100
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/prometheus-k8s/prometheus-rule.yaml
match:
  - alert:
      - PrometheusTSDBCompactionsFailing
      - PrometheusTSDBReloadsFailing
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: PrometheusTSDBCompactionsFailing
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: PrometheusHighQueryLoad
      with: {severity: warning, namespace: openshift-monitoring}
