title: The Alertmanager configuration is invalid
severity: critical
role: cause
summary: >-
  alertmanager.yaml in the alertmanager-main secret, or an AlertmanagerConfig, does not load. Running
  pods keep the old configuration and new ones cannot start.
remedy: >-
  Correct the error that the message names, and check the file with amtool check-config before storing
  it.
commands:
  - why: Read the Alertmanager log
    run: oc -n openshift-monitoring logs alertmanager-main-0 -c alertmanager --tail=60
  - why: Read the operator log
    run: oc -n openshift-monitoring logs deployment/prometheus-operator -c prometheus-operator --tail=60
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedReload.md
  - https://github.com/prometheus-operator/prometheus-operator/blob/main/pkg/alertmanager/operator.go
match:
  - any:
      - failing:
          - ClusterOperator/monitoring
          - Alertmanager
          - Pod/alertmanager-*
        regex: provision alertmanager configuration.*(?:failed to initialize from|could not be parsed)|Loading configuration file failed
      - alert: AlertmanagerFailedReload
at_fault: Secret/openshift-monitoring/alertmanager-main
explains:
  - Alertmanager/*/*
fires:
  failing now:
    - object: ClusterOperator/monitoring
      condition: Degraded=True
      message: 'provision alertmanager configuration: failed to initialize from secret: undefined receiver "team" used in route'
quiet:
  rolled out:
    - object: ClusterOperator/monitoring
      condition: Available=True
      reason: RollOutDone
      message: Successfully rolled out the stack.
