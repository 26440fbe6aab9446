title: The default IngressController is scaled to zero replicas
severity: critical
role: cause
summary: >-
  spec.replicas of the default IngressController is 0, so no router serves the OAuth, console or
  application routes.
remedy: >-
  Set spec.replicas to 2 or more.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  - why: Start the routers
    run: oc -n openshift-ingress-operator scale ingresscontroller default --replicas=2
    warning: Starts routers, which exposes every route that this controller admits.
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
match:
  - object: IngressController/default
    where: self.?spec.replicas.orValue(1) == 0
    field: spec.replicas
  - failing: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
    regex: route|canary|oauth-openshift
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  zero:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {replicas: 0}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
quiet:
  two:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {replicas: 2}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
