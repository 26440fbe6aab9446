title: The routeSelector of the default IngressController excludes the platform routes
severity: critical
role: cause
summary: >-
  spec.routeSelector shards the default IngressController so that it no longer admits the OAuth,
  console or canary route. No router serves these hosts, so logins and the console fail while the
  router pods look healthy.
remedy: >-
  Remove the routeSelector, or turn it into a NotIn or DoesNotExist expression that leaves
  unlabelled routes on the default controller.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  - {why: List routes and their labels, run: oc get routes -A --show-labels}
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/controller.go
  - https://github.com/openshift/console-operator/blob/main/pkg/console/controllers/healthcheck/controller.go
match:
  - failing: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
    regex: not admitted|no admitted ingress|no ingress for host|valid host address|canonical host|503|EOF|Canary route|RouteHealth|RouteDegraded
    bind:
      space: >-
        {'authentication': 'openshift-authentication', 'console': 'openshift-console', 'ingress':
        'openshift-ingress-canary'}[self.metadata.name]
  - object: IngressController/default
    where: >-
      self.?spec.routeSelector.hasValue() && cel.bind(routes, objects['Route'].filter(r,
      r.?metadata.namespace.orValue('') == vars.space), size(routes) == 0 ?
      !selects(self.spec.routeSelector, {}) : routes.exists(r, !selects(self.spec.routeSelector,
      r.?metadata.labels.orValue({}))))
subject: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  sharded:
    - object: ClusterOperator/console
      condition: Available=False
      message: 'RouteHealthAvailable: console route is not admitted'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {routeSelector: {matchLabels: {type: public}}}}
    - object: Route.route.openshift.io/console
      namespace: openshift-console
      with: {metadata: {labels: {app: console}}}
quiet:
  route is labelled:
    - object: ClusterOperator/console
      condition: Available=False
      message: 'RouteHealthAvailable: console route is not admitted'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {routeSelector: {matchLabels: {type: public}}}}
    - object: Route.route.openshift.io/console
      namespace: openshift-console
      with: {metadata: {labels: {type: public}}}
