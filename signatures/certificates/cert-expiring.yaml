title: The certificate in secret {namespace}/{name} expires on {expires}
severity: warning
role: risk
summary: >-
  This certificate serves the cluster's routes or its external API name and has less than two weeks
  left. The cluster does not renew it. Once it expires, logins, the console or API clients fail.
remedy: >-
  Renew it and replace the secret. If a tool such as cert-manager should have done so, find out why
  it has not.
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
    namespace: [openshift-ingress, openshift-config]
    where: >-
      (self.metadata.namespace == 'openshift-ingress'
        ? objects['IngressController'].exists(c,
            c.?spec.defaultCertificate.name.orValue('router-certs-' + c.metadata.name) == self.metadata.name)
        : objects['APIServer.config.openshift.io'].exists(a, a.?spec.servingCerts.namedCertificates.orValue([])
            .exists(n, n.?servingCertificate.name.orValue('') == self.metadata.name))) &&
      cel.bind(chain, certificates(self.?data[?'tls.crt'].orValue('')),
        size(chain) > 0 && chain[0].notAfter >= now && chain[0].notAfter - now < 14 * 86400 &&
        (chain[0].notAfter - now) * 5 < chain[0].notAfter - chain[0].notBefore)
    bind: {expires: "certificates(self.?data[?'tls.crt'].orValue(''))[0].expires"}
fires:
  ten days left:
    - {object: Secret/apps-tls, namespace: openshift-ingress, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQ01BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNalV3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBR1JhbGo5R1VlWm14U1htRExtNVVhOTU0dWxYN2dOMXFtc0xTS1FDUVBRdzBQVU9aSmh1eExZWnQKOW14blBuT0lKbm5EKzRWT1lQaThBWmt2QzJUWkFBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - &controller {object: IngressController.operator.openshift.io/default, namespace: openshift-ingress-operator, with: {spec: {defaultCertificate: {name: apps-tls}}}}
quiet:
  a year left:
    - {object: Secret/apps-tls, namespace: openshift-ingress, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFRE1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5qQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBcFFkMGhoTWhwTFRPRnlIN2hic3hyRkg4dkg0dlQ2aEZsbEVGRnlUL1ZBNDVaSnNHU1p4UzRiWEwKREo4R3B3cFBRMVJFV0dCYnBwNEFsSmw3TGRpdkRnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - *controller
