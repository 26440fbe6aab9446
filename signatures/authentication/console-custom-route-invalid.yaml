title: The custom console route has a missing, expired or malformed TLS Secret
severity: critical
role: cause
summary: >-
  The console operator cannot use the certificate configured for its custom route in componentRoutes
  or spec.route. A host outside the apps domain needs a Secret in openshift-config with a valid
  tls.crt and tls.key.
remedy: >-
  Create or renew that Secret, or remove the custom route.
commands:
  - why: Read the component routes
    run: oc get ingresses.config.openshift.io cluster -o yaml
  - {why: List the Secrets, run: oc -n openshift-config get secrets}
references:
  - https://github.com/openshift/console-operator/blob/main/pkg/console/controllers/route/controller.go
  - https://github.com/openshift/console-operator/blob/main/pkg/console/subresource/route/route.go
match:
  - failing: [ClusterOperator/console, Console.operator.openshift.io]
    regex: failed to GET custom route TLS secret.*not found|secret reference for custom route TLS secret is not defined|failed to verify custom (?:certificate|key) PEM|custom TLS certificate is (?:expired|not valid yet)
at_fault: Ingress/cluster
explains: [ClusterOperator/console]
fires:
  missing:
    - object: ClusterOperator/console
      condition: Degraded=True
      message: 'CustomRouteSyncDegraded: failed to GET custom route TLS secret: secret "console-tls" not found'
quiet:
  route unreachable:
    - object: ClusterOperator/console
      condition: Degraded=True
      message: 'RouteHealthDegraded: failed to GET route (https://console.example.com): EOF'
