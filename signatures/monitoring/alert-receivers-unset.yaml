title: No Alertmanager receiver is configured
severity: info
role: risk
summary: >-
  Alerts are shown in the console only; nobody is notified of them.
remedy: >-
  Configure a receiver in the alertmanager-main secret.
commands:
  - why: Check that the secret exists
    run: oc -n {ns} get secret alertmanager-main
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/cluster-monitoring-operator/prometheus-rule.yaml
match:
  - alert:
      - AlertmanagerReceiversNotConfigured
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: AlertmanagerReceiversNotConfigured
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: Watchdog
      with: {severity: warning, namespace: openshift-monitoring}
