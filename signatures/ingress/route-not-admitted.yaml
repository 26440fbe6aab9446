title: Route {namespace}/{name} fails validation and no router serves it
severity: warning
role: cause
summary: >-
  The router rejects this route, so {host} answers 503. The usual reasons are a malformed or SHA-1
  certificate, a key that does not match, or a wildcard host that the IngressController forbids.
remedy: >-
  Read the Admitted condition of the route and correct its TLS settings or host.
commands:
  - {why: Read the status of the route, run: 'oc -n {namespace} describe route {name}'}
references:
  - https://github.com/openshift/router/blob/master/pkg/router/controller/extended_validator.go
match:
  - object: Route
    where: >-
      self.?status.ingress.orValue([]).exists(i, i.?conditions.orValue([]).exists(c,
      c.?reason.orValue('') in ['ExtendedValidationFailed', 'RouteNotAdmitted', 'InvalidHost'] &&
      c.?status.orValue('') == 'False')) && !self.status.ingress.exists(i,
      i.?conditions.orValue([]).exists(c, c.type == 'Admitted' && c.status == 'True'))
    bind:
      operator: >-
        self.?metadata.namespace.orValue('').replace('openshift-', '').replace('-canary', '')
      host: self.?spec.host.orValue('')
explains: ['ClusterOperator/{operator}']
fires:
  SHA-1:
    - object: Route.route.openshift.io/console
      namespace: openshift-console
      with:
        spec: {host: console.apps.example.com}
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'False'
                  reason: ExtendedValidationFailed
                  message: router does not support CA-signed certs using SHA1
quiet:
  admitted:
    - object: Route.route.openshift.io/console
      namespace: openshift-console
      with:
        spec: {host: console.apps.example.com}
        status:
          ingress:
            - {routerName: default, conditions: [{type: Admitted, status: 'True'}]}
