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
  - event: NotTriggerScaleUp
    regex: max node group size reached|max cluster .*limit reached
    where: >-
      cel.bind(pods, objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'], size(pods) == 0 ||
      pods.exists(p, p.metadata.name == self.involvedObject.name && !p.?spec.nodeName.hasValue()))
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
  scheduled since:
    - {event: NotTriggerScaleUp, about: Pod/app-1, namespace: openshift-example, type: Normal, message: '2 max node group size reached', count: 9}
    - {object: Pod/app-1, namespace: openshift-example, with: {spec: {nodeName: worker-0}}}
