title: The custom API server certificate in secret {name} expired on {expires}
severity: critical
role: cause
summary: >-
  kube-apiserver serves this named certificate on the cluster's external API name. oc, pipelines and
  any other outside client now fail with "x509: certificate has expired". Nodes use api-int and are
  not affected. The cluster does not renew a custom certificate.
remedy: >-
  Get a new certificate for the API name and replace the secret; the API servers load it by
  themselves. If no client can connect, use the localhost-recovery kubeconfig on a control-plane
  node.
commands:
  - why: Show the dates of the certificate
    run: oc -n {namespace} get secret {name} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject -dates
  - why: Put the new certificate in place
    run: oc -n {namespace} create secret tls {name} --cert=fullchain.pem --key=key.pem --dry-run=client -o yaml | oc replace -f -
    warning: Replaces the certificate and key, and the servers that use them reload or restart.
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/configobservation/apiserver/observe_apiserver.go
match:
  - object: Secret
    namespace: openshift-config
    where: >-
      objects['APIServer.config.openshift.io'].exists(a, a.?spec.servingCerts.namedCertificates.orValue([])
        .exists(n, n.?servingCertificate.name.orValue('') == self.metadata.name)) &&
      cel.bind(chain, certificates(self.?data[?'tls.crt'].orValue('')), size(chain) > 0 && chain[0].notAfter < now)
    bind: {expires: "certificates(self.?data[?'tls.crt'].orValue(''))[0].expires"}
fires:
  in use:
    - &secret {object: Secret/api-tls, namespace: openshift-config, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQk1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBVWV3NVM0UDg4R1VuLzNUaVVsYmpEYWhrVUxWV0lWeXJWa2pwR0FLWnpSeExJeFhvMGkweHlkbmgKcTRXS0dDWWY4OHBDb1RqY3BsczdncEZEMVdoQ0NnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - {object: APIServer.config.openshift.io/cluster, with: {spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api-tls}}]}}}}
quiet:
  left over:
    - *secret
    - {object: APIServer.config.openshift.io/cluster}
