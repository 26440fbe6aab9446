title: IngressController {name} names default certificate secret {secret}, which does not exist
severity: critical
role: cause
summary: >-
  spec.defaultCertificate refers to the secret {secret}, but openshift-ingress holds none of that
  name. New router pods cannot mount it and stay in ContainerCreating, and the authentication
  operator cannot copy it for the OAuth route.
remedy: >-
  Create the TLS secret in openshift-ingress, not in the operator's namespace, or remove
  spec.defaultCertificate to go back to the generated certificate.
commands:
  - why: List the secrets that exist
    run: oc -n openshift-ingress get secrets
  - why: Create the secret
    run: oc -n openshift-ingress create secret tls {secret} --cert=fullchain.pem --key=key.pem
    warning: The routers start serving this certificate.
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/deployment.go
match:
  - {object: IngressController, field: spec.defaultCertificate.name, regex: '^(?<secret>.+)$'}
  - not: {object: 'Secret/{secret}', namespace: openshift-ingress}
  - {failing: '*', regex: 'secrets? \\?"(?<secret>[\w.-]+)\\?" not found'}
explains: [ClusterOperator/ingress, ClusterOperator/authentication, 'Deployment/openshift-ingress/router-{name}', 'Pod/openshift-ingress/router-{name}-*']
fires:
  absent:
    - &controller {object: IngressController.operator.openshift.io/default, namespace: openshift-ingress-operator, with: {spec: {defaultCertificate: {name: apps-tls}}}}
    - {object: Secret/router-stats-default, namespace: openshift-ingress}
    - &pod {object: Pod/router-default-x7k2p, namespace: openshift-ingress, condition: Ready=False}
    - &mount {event: FailedMount, about: Pod/router-default-x7k2p, namespace: openshift-ingress, message: 'MountVolume.SetUp failed for volume "default-certificate" : secret "apps-tls" not found'}
quiet:
  present:
    - *pod
    - *mount
    - *controller
    - {object: Secret/apps-tls, namespace: openshift-ingress}
  secrets not collected:
    - *controller
