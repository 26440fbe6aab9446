title: The generated default ingress certificate {name} expired on {expires}
severity: critical
role: cause
summary: >-
  The ingress operator issued this wildcard certificate for two years and does not renew it. The
  router serves it for the console, the OAuth server and other routes, so logins and the health
  checks of the ingress, authentication and console operators fail.
remedy: >-
  Install your own wildcard certificate. Or delete the secret router-ca in
  openshift-ingress-operator and this secret, and restart the ingress operator so that it issues
  both again.
commands:
  - why: Show the dates of the certificate
    run: oc -n {namespace} get secret {name} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject -dates
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/certificate/default_cert.go
match:
  - object: Secret/router-certs-*
    namespace: openshift-ingress
    where: >-
      cel.bind(chain, certificates(self.?data[?'tls.crt'].orValue('')), size(chain) > 0 && chain[0].notAfter < now) &&
      objects['IngressController'].exists(c,
        !c.?spec.defaultCertificate.name.hasValue() && 'router-certs-' + c.metadata.name == self.metadata.name)
    bind: {expires: "certificates(self.?data[?'tls.crt'].orValue(''))[0].expires"}
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console, 'IngressController/openshift-ingress-operator/*']
fires:
  in use:
    - &secret {object: Secret/router-certs-default, namespace: openshift-ingress, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQk1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBVWV3NVM0UDg4R1VuLzNUaVVsYmpEYWhrVUxWV0lWeXJWa2pwR0FLWnpSeExJeFhvMGkweHlkbmgKcTRXS0dDWWY4OHBDb1RqY3BsczdncEZEMVdoQ0NnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - {object: IngressController.operator.openshift.io/default, namespace: openshift-ingress-operator}
quiet:
  replaced by a custom one:
    - *secret
    - {object: IngressController.operator.openshift.io/default, namespace: openshift-ingress-operator, with: {spec: {defaultCertificate: {name: apps-tls}}}}
