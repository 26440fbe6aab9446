title: The custom OAuth route in componentRoutes has a bad host name or certificate Secret
severity: critical
role: cause
summary: >-
  The oauth-openshift entry of spec.componentRoutes in the cluster Ingress configuration fails
  verification. Its serving certificate Secret is missing from openshift-config or lacks a valid
  tls.crt and tls.key, or the host name is invalid.
remedy: >-
  Create a valid TLS Secret in openshift-config, or remove the entry.
commands:
  - why: Read the component routes
    run: oc get ingresses.config.openshift.io cluster -o yaml
  - {why: List the Secrets, run: oc -n openshift-config get secrets}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/customroute/custom_route_controller.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: custom route configuration failed verification|Error Configuring custom route
at_fault: Ingress/cluster
explains: [ClusterOperator/authentication]
fires:
  no key:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'CustomRouteControllerDegraded: custom route configuration failed verification: [error validating secret openshift-config/oauth-tls: [custom route secret must include key tls.key]]'
quiet:
  API outage:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'CustomRouteControllerDegraded: the server is currently unable to handle the request'
