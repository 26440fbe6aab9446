title: The default ingress certificate is not valid for the OAuth route {host}
severity: critical
role: cause
summary: >-
  The authentication operator cannot verify the ingress certificate for {host}: {problem}. The
  wildcard certificate must be in date, cover the apps domain in a SAN, and carry its full chain.
remedy: >-
  Replace the Secret in spec.defaultCertificate of the default IngressController with a valid chain.
  Add a private CA to the trustedCA bundle of the Proxy resource.
commands:
  - why: Find the certificate Secret
    run: oc -n openshift-ingress-operator get ingresscontroller default -o jsonpath='{.spec.defaultCertificate.name}'
  - {why: Read the full message, run: oc describe clusteroperator authentication}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/routercerts/controller.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: 'certificate could not validate route hostname (?<host>[^:\s]+): (?<problem>.{1,150})'
at_fault: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/authentication, ClusterOperator/console]
fires:
  chain incomplete:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.example.com] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate signed by unknown authority'
quiet:
  not created yet:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'RouterCertsDegraded: neither the custom secret/a -n b or default secret/c -n b could be retrieved'
