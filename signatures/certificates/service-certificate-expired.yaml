title: Service serving certificates in {namespace} have expired and were not renewed
severity: critical
role: cause
summary: >-
  The certificate in secret {name} expired on {expires}. The service-ca controller should have
  replaced it, so that controller is not running or the cluster was off for a long time. Clients of
  the service, such as the API server or Prometheus, fail with x509 errors.
remedy: >-
  Make sure that the service-ca pod runs. Delete the secret to have it issued again, then restart
  the pods that mount it.
commands:
  - why: Check the controller
    run: oc -n openshift-service-ca get pods
  - why: Have it issued again
    run: oc -n {namespace} delete secret {name}
    warning: Pods that mount the secret cannot start until the controller has recreated it.
references:
  - https://github.com/openshift/service-ca-operator/blob/main/pkg/controller/api/api.go
match:
  - object: Secret
    field: metadata.annotations[service.beta.openshift.io/expiry]
    regex: '^(?<expires>\d{4}-\d\d-\d\dT\S+)$'
    where: 'epoch(vars.expires) < now'
    bind: {secret: self.metadata.name, project: self.metadata.namespace}
  - object: Service
    namespace: '{project}'
    where: >-
      self.?metadata.annotations.orValue({}).exists(k,
        k.endsWith('/serving-cert-secret-name') && self.metadata.annotations[k] == vars.secret)
fires:
  in use:
    - &secret {object: Secret/metrics-tls, namespace: openshift-dns, with: {metadata: {annotations: {service.beta.openshift.io/expiry: ago(48h)}}}}
    - {object: Service/metrics, namespace: openshift-dns, with: {metadata: {annotations: {service.beta.openshift.io/serving-cert-secret-name: metrics-tls}}}}
quiet:
  no service asks for it:
    - *secret
