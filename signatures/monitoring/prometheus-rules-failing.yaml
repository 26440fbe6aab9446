title: Alerting or recording rules in {ns} fail to evaluate
severity: warning
role: cause
summary: >-
  Some rules return errors, so their alerts cannot fire. Often two targets export the same series and
  a join finds duplicates, as with a second kube-state-metrics or a leftover kubelet Service.
remedy: >-
  Find the rule and its error in the log, then correct the expression or remove the duplicate target.
commands:
  - why: Read the Prometheus logs
    run: oc -n {ns} logs -l app.kubernetes.io/name=prometheus -c prometheus --tail=100
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRuleFailures.md
match:
  - alert:
      - PrometheusRuleFailures
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: PrometheusRuleFailures
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: PrometheusMissingRuleEvaluations
      with: {severity: warning, namespace: openshift-monitoring}
