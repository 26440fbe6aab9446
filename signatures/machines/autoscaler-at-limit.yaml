title: The cluster autoscaler has reached its limit, so pods stay Pending
severity: warning
role: cause
summary: >-
  Pod {name} needs another node, but the machine sets that fit are at maxReplicas, or the
  ClusterAutoscaler is at a resource limit.
remedy: Raise maxReplicas on the MachineAutoscaler or the resourceLimits of the ClusterAutoscaler.
commands:
  - why: See the limits
    run: oc get machineautoscalers,clusterautoscalers -n openshift-machine-api -o yaml
references:
  - https://github.com/kubernetes/autoscaler/issues/5692
match:
  - {event: NotTriggerScaleUp, regex: max node group size reached|max cluster .*limit reached}
fires:
  at the maximum:
    - event: NotTriggerScaleUp
      about: Pod/app-1
      namespace: openshift-example
      type: Normal
      message: "pod didn't trigger scale-up: 2 max node group size reached"
quiet:
  no fit:
    - event: NotTriggerScaleUp
      about: Pod/app-1
      namespace: openshift-example
      type: Normal
      message: "pod didn't trigger scale-up: 2 node(s) had untolerated taint"
