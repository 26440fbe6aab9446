title: Alertmanager in {ns} cannot deliver notifications to a receiver
severity: warning
role: risk
summary: >-
  Notifications to at least one receiver fail, so nobody hears of those alerts. The endpoint is unreachable,
  needs a proxy, or rejects the credentials.
remedy: >-
  Read the error of the receiver in the log, and correct its address, credentials or proxy setting.
commands:
  - why: Read the Alertmanager logs
    run: oc -n {ns} logs -l app.kubernetes.io/name=alertmanager -c alertmanager --tail=60
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedToSendAlerts.md
match:
  - alert:
      - AlertmanagerFailedToSendAlerts
      - AlertmanagerClusterFailedToSendAlerts
    bind: {ns: 'self.?labels.namespace.orValue(''openshift-monitoring'')'}
fires:
  failing now:
    - alert: AlertmanagerFailedToSendAlerts
      with: {severity: warning, namespace: openshift-monitoring}
quiet:
  another alert:
    - alert: AlertmanagerMembersInconsistent
      with: {severity: warning, namespace: openshift-monitoring}
