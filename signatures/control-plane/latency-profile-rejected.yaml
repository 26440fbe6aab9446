title: The change of worker latency profile from {from} to {to} is rejected
severity: critical
role: cause
summary: >-
  spec.workerLatencyProfile of the Node configuration went straight from one extreme to the other.
  The operators refuse that, because kubelets and the controller manager would disagree too far
  about when a node is dead.
remedy: >-
  Set the profile to MediumUpdateAverageReaction, wait for the rollout to finish, and then set the
  one you want.
commands:
  - why: Read the profile
    run: oc get nodes.config.openshift.io cluster -o jsonpath='{.spec}'
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/latencyprofilecontroller/profilerejectionchecker.go
match:
  - failing: [ClusterOperator, '*.operator.openshift.io']
    regex: 'rejected update from "(?<from>\w*)" to "(?<to>\w*)" latency profile'
fires:
  extreme:
    - {object: ClusterOperator/kube-controller-manager, condition: Degraded=True, message: &text 'rejected update from "Default" to "LowUpdateSlowReaction" latency profile as extreme profile transition is unsupported'}
quiet:
  over:
    - {object: ClusterOperator/kube-controller-manager, condition: Degraded=False, message: *text}
