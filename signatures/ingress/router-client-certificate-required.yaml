title: The default IngressController requires client certificates, which health checks lack
severity: critical
role: cause
summary: >-
  spec.clientTLS.clientCertificatePolicy is Required (mutual TLS). The console and canary checks
  present no client certificate, so the router rejects their handshakes.
remedy: >-
  Set the policy to Optional on the default controller, and enforce mutual TLS on a separate
  IngressController.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
match:
  - object: IngressController/default
    field: spec.clientTLS.clientCertificatePolicy
    regex: ^Required$
  - failing: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
    regex: 'tls: (?:certificate required|bad certificate|handshake failure)|Canary route checks'
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  required:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {clientTLS: {clientCertificatePolicy: Required}}}
    - object: ClusterOperator/console
      condition: Degraded=True
      message: 'failed to GET route (https://console-openshift-console.apps.example.com): remote error: tls: certificate required'
quiet:
  optional:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {spec: {clientTLS: {clientCertificatePolicy: Optional}}}
    - object: ClusterOperator/console
      condition: Degraded=True
      message: 'failed to GET route (https://console-openshift-console.apps.example.com): remote error: tls: certificate required'
