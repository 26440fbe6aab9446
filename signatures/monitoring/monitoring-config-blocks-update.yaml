title: A mistake in the monitoring configuration blocks the next minor update
severity: info
role: risk
summary: >-
  The monitoring operator tolerates an unknown or duplicate field in its ConfigMap for now, but the next
  release will not, so it reports Upgradeable=False.
remedy: >-
  Correct the field that the message names.
commands:
  - why: Read the error
    run: oc get clusteroperator monitoring -o yaml
  - why: Show the configuration
    run: oc -n openshift-monitoring get configmap cluster-monitoring-config -o yaml
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/manifests/config.go
match:
  - object: ClusterOperator/monitoring
    condition: Upgradeable=False
    reason: InvalidConfiguration
fires:
  failing now:
    - object: ClusterOperator/monitoring
      condition: Upgradeable=False
      reason: InvalidConfiguration
      message: unknown field "prometheusk8s"
quiet:
  rolled out:
    - object: ClusterOperator/monitoring
      condition: Available=True
      reason: RollOutDone
      message: Successfully rolled out the stack.
