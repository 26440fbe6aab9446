title: The user-workload-monitoring-config ConfigMap is invalid
severity: critical
role: cause
summary: >-
  The monitoring operator cannot parse config.yaml in openshift-user-workload-monitoring/user-workload-monitoring-config
  and has stopped reconciling.
remedy: >-
  Correct the line or field that the message names. The operator recovers by itself.
commands:
  - why: Read the error
    run: oc get clusteroperator monitoring -o yaml
  - why: Show the configuration
    run: oc -n openshift-user-workload-monitoring get configmap user-workload-monitoring-config -o yaml
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/operator/operator.go
match:
  - object: ClusterOperator/monitoring
    condition:
      - Degraded=True
      - Available=False
    reason: ^UserWorkloadInvalidConfiguration$
at_fault: ConfigMap/openshift-user-workload-monitoring/user-workload-monitoring-config
fires:
  failing now:
    - object: ClusterOperator/monitoring
      condition: Degraded=True
      reason: UserWorkloadInvalidConfiguration
      message: 'invalid UWM configuration: unknown field "retension"'
quiet:
  rolled out:
    - object: ClusterOperator/monitoring
      condition: Available=True
      reason: RollOutDone
      message: Successfully rolled out the stack.
