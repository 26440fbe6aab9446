title: 'Autoscaler {namespace}/{name} cannot scale: its pods set no {resource} request'
severity: warning
role: cause
summary: >-
  The HorizontalPodAutoscaler measures use as a share of the {resource} request, and at least one container
  of the target has none.
remedy: >-
  Set a {resource} request on every container, including sidecars.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/podautoscaler/replica_calculator.go
match:
  - object: HorizontalPodAutoscaler
    condition: ScalingActive=False
    regex: missing request for (?<resource>\w+)
fires:
  failing now:
    - object: HorizontalPodAutoscaler.autoscaling/web
      namespace: shop
      condition: ScalingActive=False
      reason: FailedGetResourceMetric
      message: 'failed to get cpu utilization: missing request for cpu'
quiet:
  no metrics yet:
    - object: HorizontalPodAutoscaler.autoscaling/web
      namespace: shop
      condition: ScalingActive=False
      reason: FailedGetResourceMetric
      message: no metrics returned from resource metrics API
