title: The cluster-monitoring-config ConfigMap is invalid
severity: critical
role: cause
summary: >-
  The monitoring operator cannot parse config.yaml in openshift-monitoring/cluster-monitoring-config and
  has stopped reconciling. Bad indentation or a wrong type does this; newer releases also reject unknown
  and duplicate fields that older ones ignored.
remedy: >-
  Correct the line or field that the message names. The operator recovers by itself.
commands:
  - why: Read the error
    run: oc get clusteroperator monitoring -o yaml
  - why: Show the configuration
    run: oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/operator/operator.go
match:
  - any:
      - object: ClusterOperator/monitoring
        condition:
          - Degraded=True
          - Available=False
        reason: ^InvalidConfiguration$
      - object: ClusterOperator/monitoring
        condition:
          - Degraded=True
          - Available=False
        regex: the Cluster Monitoring ConfigMap could not be parsed
at_fault: ConfigMap/openshift-monitoring/cluster-monitoring-config
fires:
  failing now:
    - object: ClusterOperator/monitoring
      condition: Degraded=True
      reason: InvalidConfiguration
      message: 'failed to parse data at key "config.yaml": unknown field "prometheusk8s"'
quiet:
  rolled out:
    - object: ClusterOperator/monitoring
      condition: Available=True
      reason: RollOutDone
      message: Successfully rolled out the stack.
