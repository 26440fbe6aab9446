title: A load balancer change on IngressController {name} waits for its Service to be deleted
severity: warning
role: cause
summary: >-
  The scope, type or subnets of the load balancer were changed, which this cloud can apply only by
  recreating it. The operator stays Progressing until someone deletes the Service or reverts the
  change.
remedy: >-
  Delete the router Service in a maintenance window, or revert the change.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  - why: Recreate the load balancer
    run: oc -n openshift-ingress delete service router-{name}
    warning: Routes are down until the new load balancer exists, and its address changes.
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/load_balancer_service.go
match:
  - object: IngressController
    condition: '*Progressing=True'
    regex: To effectuate this change, you must delete the service
fires:
  scope changed:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      condition: Progressing=True
      message: 'To effectuate this change, you must delete the service: `oc -n openshift-ingress delete svc/router-default`'
quiet:
  a rollout:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      condition: Progressing=True
      message: Waiting for router deployment rollout to finish
