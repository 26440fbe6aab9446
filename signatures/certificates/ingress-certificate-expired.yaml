title: The custom ingress certificate in secret {name} expired on {expires}
severity: critical
role: cause
summary: >-
  The router serves this wildcard certificate for the console, the OAuth server and every route
  without its own. Clients now reject it with "x509: certificate has expired", so logins and the
  health checks of the ingress, authentication and console operators fail. The cluster does not
  renew a custom certificate.
remedy: >-
  Get a new certificate for the apps domain and replace the secret. If its CA changed, add that to
  the cluster proxy's trustedCA first. While OAuth logins fail, use a kubeconfig with a client
  certificate.
commands:
  - why: Show the dates of the certificate
    run: oc -n {namespace} get secret {name} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject -dates
  - why: Put the new certificate in place
    run: oc -n {namespace} create secret tls {name} --cert=fullchain.pem --key=key.pem --dry-run=client -o yaml | oc replace -f -
    warning: Replaces the certificate and key, and the servers that use them reload or restart.
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/certificate/default_cert.go
match:
  - object: Secret
    namespace: openshift-ingress
    where: >-
      cel.bind(chain, certificates(self.?data[?'tls.crt'].orValue('')), size(chain) > 0 && chain[0].notAfter < now) &&
      (objects['IngressController'].exists(c, c.?spec.defaultCertificate.name.orValue('') == self.metadata.name) ||
        (size(objects['IngressController']) == 0 && !self.metadata.name.startsWith('router-') &&
          cel.bind(pods, objects['Pod/openshift-ingress/*'], size(pods) == 0 || pods.exists(p,
            p.?spec.volumes.orValue([]).exists(v, v.?secret.secretName.orValue('') == self.metadata.name)))))
    bind: {expires: "certificates(self.?data[?'tls.crt'].orValue(''))[0].expires"}
  - {failing: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console], regex: 'certificate has expired', optional: true}
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console, 'IngressController/openshift-ingress-operator/*']
fires:
  in use:
    - &secret {object: Secret/apps-tls, namespace: openshift-ingress, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQk1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBVWV3NVM0UDg4R1VuLzNUaVVsYmpEYWhrVUxWV0lWeXJWa2pwR0FLWnpSeExJeFhvMGkweHlkbmgKcTRXS0dDWWY4OHBDb1RqY3BsczdncEZEMVdoQ0NnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - {object: IngressController.operator.openshift.io/default, namespace: openshift-ingress-operator, with: {spec: {defaultCertificate: {name: apps-tls}}}}
quiet:
  left over:
    - *secret
    - {object: IngressController.operator.openshift.io/default, namespace: openshift-ingress-operator, with: {spec: {defaultCertificate: {name: apps-tls-2025}}}}
  one namespace, and no router mounts it:
    - *secret
    - {object: Pod/router-default-0, namespace: openshift-ingress, with: {spec: {volumes: [{secret: {secretName: apps-tls-2025}}]}}}
