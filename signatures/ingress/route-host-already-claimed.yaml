title: Route {namespace}/{name} is rejected because another route claims its host
severity: warning
role: cause
summary: >-
  The router reports HostAlreadyClaimed: an older route, possibly in another namespace, owns {host}.
  Requests for the host go to that route instead.
remedy: >-
  Delete or rename the other route. To share a host between namespaces on purpose, set
  routeAdmission.namespaceOwnership to InterNamespaceAllowed.
commands:
  - {why: Read the status of the route, run: 'oc -n {namespace} describe route {name}'}
  - {why: Find the other route, run: 'oc get routes -A --field-selector spec.host={host}'}
references: ['https://github.com/openshift/router/blob/master/pkg/router/controller/unique_host.go']
match:
  - object: Route
    where: >-
      self.?status.ingress.orValue([]).exists(i, i.?conditions.orValue([]).exists(c,
      c.?reason.orValue('') == 'HostAlreadyClaimed' && c.?status.orValue('') == 'False')) &&
      !self.status.ingress.exists(i, i.?conditions.orValue([]).exists(c, c.type == 'Admitted' &&
      c.status == 'True'))
    bind:
      operator: >-
        self.?metadata.namespace.orValue('').replace('openshift-', '').replace('-canary', '')
      host: self.?spec.host.orValue('')
explains: ['ClusterOperator/{operator}']
fires:
  claimed:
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
                  reason: HostAlreadyClaimed
                  message: a route in another namespace holds console.apps.example.com and is older than console
quiet:
  admitted:
    - object: Route.route.openshift.io/console
      namespace: openshift-console
      with:
        spec: {host: console.apps.example.com}
        status:
          ingress:
            - {routerName: default, conditions: [{type: Admitted, status: 'True'}]}
