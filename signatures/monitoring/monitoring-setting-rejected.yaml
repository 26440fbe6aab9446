title: The API rejects the {resource} resource built from the monitoring configuration
severity: critical
role: cause
summary: >-
  A value in the monitoring ConfigMap parses, but is not valid for the {resource} resource, so the rollout
  fails: {error}
remedy: >-
  Correct the value, such as a retention, size or URL, in the monitoring ConfigMap.
commands:
  - why: Read the error
    run: oc get clusteroperator monitoring -o yaml
  - why: Show the configuration
    run: oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/client/client.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
match:
  - object: ClusterOperator/monitoring
    condition:
      - Degraded=True
      - Available=False
    regex: '(?<resource>Prometheus|Alertmanager|ThanosRuler)\.monitoring\.coreos\.com "[^"]+" is invalid: (?<error>.{1,200})'
fires:
  failing now:
    - object: ClusterOperator/monitoring
      condition: Degraded=True
      message: 'updating Prometheus object failed: Prometheus.monitoring.coreos.com "k8s" is invalid: spec.retention: Invalid value: "7 days"'
quiet:
  rolled out:
    - object: ClusterOperator/monitoring
      condition: Available=True
      reason: RollOutDone
      message: Successfully rolled out the stack.
