title: Prometheus in {ns} drops scrapes that exceed a configured limit
severity: warning
role: cause
summary: >-
  A target exceeds the enforced sample, label, target or body size limit, so none of its metrics are stored
  and it shows as down.
remedy: >-
  Reduce what the target exports, or raise the limit in the monitoring configuration.
commands:
  - why: Read the Prometheus logs
    run: oc -n {ns} logs -l app.kubernetes.io/name=prometheus -c prometheus --tail=100
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusScrapeBodySizeLimitHit.md
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/prometheus-k8s/prometheus-rule.yaml
match:
  - alert:
      - PrometheusScrapeBodySizeLimitHit
      - PrometheusScrapeSampleLimitHit
      - PrometheusLabelLimitHit
      - PrometheusTargetLimitHit
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: PrometheusScrapeBodySizeLimitHit
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: PrometheusHighQueryLoad
      with: {severity: warning, namespace: openshift-monitoring}
