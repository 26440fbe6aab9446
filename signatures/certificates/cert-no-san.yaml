title: A server certificate has only a Common Name and no subject alternative name
severity: critical
role: cause
summary: >-
  The client refuses a certificate that names its host only in the Common Name. Releases from 4.10
  on no longer accept that, so a registry, identity provider, webhook or cloud endpoint that used to
  work fails after the update.
remedy: >-
  Issue the certificate of the server in the message again, with its host name as a subject
  alternative name.
commands:
  - why: Read the full message
    run: oc get clusteroperators
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
match:
  - {failing: '*', regex: 'certificate relies on legacy Common Name field'}
fires:
  legacy:
    - {object: ClusterOperator/authentication, condition: Degraded=True, message: &text 'x509: certificate relies on legacy Common Name field, use SANs instead'}
quiet:
  over:
    - {object: ClusterOperator/authentication, condition: Degraded=False, message: *text}
