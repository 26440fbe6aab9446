title: The cluster ingress domain {domain} differs from the domain of the default routers
severity: critical
role: cause
summary: >-
  spec.domain of ingresses.config cluster is {domain}, but the default IngressController serves
  {served}. The domain cannot be changed after installation: the OAuth and console routes move to
  hosts that have no certificate or router.
remedy: >-
  Set spec.domain back to {served}. Use spec.appsDomain or componentRoutes for other host names.
commands:
  - why: Read the ingress configuration
    run: oc get ingresses.config.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/routercerts/controller.go
  - https://github.com/openshift/cluster-authentication-operator/pull/179
match:
  - object: Ingress.config.openshift.io/cluster
    field: spec.domain
    regex: ^(?<domain>.+)$
  - object: IngressController/default
    where: >-
      self.?status.domain.orValue('') != '' && self.status.domain != vars.domain &&
      !objects['IngressController'].exists(c, c.?status.domain.orValue('') == vars.domain)
    bind:
      served: self.status.domain
  - failing: [ClusterOperator/authentication, ClusterOperator/console]
    regex: no such host|not admitted|certificate is valid for
  # The canary keeps the old domain, so it goes on succeeding.
  - not: {failing: ClusterOperator/ingress}
  - object: Route
    namespace: [openshift-authentication, openshift-console]
    field: spec.host
    where: self.spec.host.endsWith(vars.domain)
explains: [ClusterOperator/authentication, ClusterOperator/console]
fires:
  edited:
    - object: Ingress.config.openshift.io/cluster
      with: {spec: {domain: apps.new.example.com}}
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {status: {domain: apps.example.com}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'dial tcp: lookup oauth-openshift.apps.new.example.com on 172.30.0.10:53: no such host'
    - {object: Route/oauth-openshift, namespace: openshift-authentication, with: {spec: {host: oauth-openshift.apps.new.example.com}}}
quiet:
  same:
    - object: Ingress.config.openshift.io/cluster
      with: {spec: {domain: apps.new.example.com}}
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {status: {domain: apps.new.example.com}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'dial tcp: lookup oauth-openshift.apps.new.example.com on 172.30.0.10:53: no such host'
    - {object: Route/oauth-openshift, namespace: openshift-authentication, with: {spec: {host: oauth-openshift.apps.new.example.com}}}
