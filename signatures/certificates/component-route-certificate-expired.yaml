title: The custom certificate of the console or OAuth route, in secret {name}, expired on {expires}
severity: critical
role: cause
summary: >-
  spec.componentRoutes of the cluster Ingress configuration serves a platform route with this
  certificate. Browsers and the operator's own health check reject it, so the console or logins
  fail. The cluster does not renew a custom certificate.
remedy: >-
  Get a new certificate for that host name and replace the secret.
commands:
  - why: Show the dates of the certificate
    run: oc -n {namespace} get secret {name} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject -dates
  - why: Put the new certificate in place
    run: oc -n {namespace} create secret tls {name} --cert=fullchain.pem --key=key.pem --dry-run=client -o yaml | oc replace -f -
    warning: Replaces the certificate and key, and the servers that use them reload or restart.
references:
  - https://github.com/openshift/api/blob/master/config/v1/types_ingress.go
match:
  - object: Secret
    namespace: openshift-config
    where: >-
      objects['Ingress.config.openshift.io'].exists(i, i.?spec.componentRoutes.orValue([])
        .exists(r, r.?servingCertKeyPairSecret.name.orValue('') == self.metadata.name)) &&
      cel.bind(chain, certificates(self.?data[?'tls.crt'].orValue('')), size(chain) > 0 && chain[0].notAfter < now)
    bind: {expires: "certificates(self.?data[?'tls.crt'].orValue(''))[0].expires"}
explains: [ClusterOperator/authentication, ClusterOperator/console]
fires:
  in use:
    - &secret {object: Secret/console-tls, namespace: openshift-config, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQk1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBVWV3NVM0UDg4R1VuLzNUaVVsYmpEYWhrVUxWV0lWeXJWa2pwR0FLWnpSeExJeFhvMGkweHlkbmgKcTRXS0dDWWY4OHBDb1RqY3BsczdncEZEMVdoQ0NnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - {object: Ingress.config.openshift.io/cluster, with: {spec: {componentRoutes: [{name: console, servingCertKeyPairSecret: {name: console-tls}}]}}}
quiet:
  left over:
    - *secret
    - {object: Ingress.config.openshift.io/cluster}
