title: The certificate of {host} is signed by a CA that the cluster does not trust
severity: critical
role: cause
summary: >-
  Connections to {host} fail with "x509: certificate signed by unknown authority". Its certificate
  comes from a private CA that is not in the trust bundle, it is served without its intermediate, or
  a proxy intercepts the connection.
remedy: >-
  Look at the issuer that the host presents. Serve the full chain, and add the CA to the config map
  named by spec.trustedCA of the cluster proxy.
commands:
  - why: See the chain; add :443 if no port is shown
    run: openssl s_client -showcerts -connect {host} </dev/null
  - why: See which bundle is trusted
    run: oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
match:
  - failing: [ClusterOperator, ClusterVersion, Machine]
    regex: 'https://(?<host>[^/"\\ ]+)(?<path>[^" ]*)"?: (?:tls: failed to verify certificate: )?x509: certificate signed by unknown authority'
    where: "!vars.path.startsWith('/v2/') && !vars.host.matches('[.]svc|^localhost|^[0-9.:]+$|^api-int[.]') && !vars.path.contains('/graph')"
fires:
  private CA:
    - {object: ClusterOperator/console, condition: Available=False, message: 'Get "https://console.apps.example.com": x509: certificate signed by unknown authority'}
quiet:
  an image registry:
    - {object: ClusterOperator/openshift-samples, condition: Degraded=True, message: 'Get "https://registry.example.com/v2/": x509: certificate signed by unknown authority'}
