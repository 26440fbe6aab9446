title: The namespaceSelector of the default IngressController excludes the platform routes
severity: critical
role: cause
summary: >-
  spec.namespaceSelector shards the default IngressController so that it ignores the namespace of
  the OAuth, console or canary route. No router admits these routes, so logins and the console fail
  while the router pods look healthy.
remedy: >-
  Remove the namespaceSelector, or label openshift-authentication, openshift-console and
  openshift-ingress-canary to match it.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  - why: Read the labels
    run: oc get namespace openshift-authentication openshift-console openshift-ingress-canary --show-labels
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
      self.?spec.namespaceSelector.hasValue() && cel.bind(found, objects['Namespace'].filter(n,
      n.metadata.name == vars.space), !selects(self.spec.namespaceSelector, size(found) == 0 ?
      {'kubernetes.io/metadata.name': vars.space} : found[0].?metadata.labels.orValue({})))
subject: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  sharded:
    - object: ClusterOperator/console
      condition: Available=False
      message: 'RouteHealthAvailable: console route is not admitted'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {namespaceSelector: {matchLabels: {type: public}}}}
    - {object: Namespace/openshift-console, with: {metadata: {labels: {a: b}}}}
quiet:
  namespace is labelled:
    - object: ClusterOperator/console
      condition: Available=False
      message: 'RouteHealthAvailable: console route is not admitted'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {namespaceSelector: {matchLabels: {type: public}}}}
    - object: Namespace/openshift-console
      with: {metadata: {labels: {type: public}}}
