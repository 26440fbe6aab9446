title: The default ingress certificate Secret holds no usable server certificate
severity: critical
role: cause
summary: >-
  The PEM data of the ingress certificate cannot be parsed, or contains only CA certificates. The
  OAuth server uses this certificate for its route, so logins fail.
remedy: >-
  Recreate the Secret with the server certificate first, then the intermediates, each ending in a
  newline.
commands:
  - why: Find the certificate Secret
    run: oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  - {why: Read the full message, run: oc describe clusteroperator authentication}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/routercerts/controller.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: router-certs.*(?:certificates could not be parsed|no server certificates found)
at_fault: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/authentication, ClusterOperator/console]
fires:
  only a CA:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: no server certificates found'
quiet:
  not created yet:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: not found'
