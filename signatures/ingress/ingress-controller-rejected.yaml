title: IngressController {name} is rejected as invalid
severity: critical
role: cause
summary: >-
  The ingress operator does not admit this IngressController: {problem}. Its routers are not created
  or updated.
remedy: >-
  Correct the field that the message names. Each IngressController needs its own domain, and
  changing the domain means recreating it.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/controller.go
match:
  - {object: IngressController, condition: Admitted=False, regex: '(?<problem>.+)'}
explains: [ClusterOperator/ingress]
fires:
  domain clash:
    - object: IngressController.operator.openshift.io/shard
      namespace: openshift-ingress-operator
      condition: Admitted=False
      reason: Invalid
      message: 'conflicts with: default'
quiet:
  admitted:
    - object: IngressController.operator.openshift.io/shard
      namespace: openshift-ingress-operator
      condition: Admitted=True
      reason: Valid
