title: The certificate presented for {host} does not cover that name
severity: critical
role: cause
summary: >-
  The server that answers for {host} presents a certificate for {names}. Either a certificate
  without this name among its subject alternative names was installed, or DNS or the load balancer
  sends the connection to the wrong server.
remedy: >-
  If the listed names belong to another service, correct the DNS record or the load balancer's pool.
  Otherwise issue the certificate again with {host} or a wildcard that covers it.
commands:
  - why: See where the name points
    run: getent hosts {host}
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
match:
  - failing: [ClusterOperator, ClusterVersion, Machine, Node]
    regex: 'x509: certificate is valid for (?<names>.{1,200}?), not (?<host>[a-z][\w-]*\.[\w.-]*\w)'
    # A name from outside that leads to the routers is a fault of DNS.
    where: >-
      !vars.host.contains('.svc') && !(vars.names.startsWith('*.apps.') && !vars.host.contains('apps.')
      && !vars.host.endsWith(vars.names.split(',')[0].substring(6)))
at_fault: Host/{host}
fires:
  wrong wildcard:
    - {object: ClusterOperator/authentication, condition: Degraded=True, message: &text 'x509: certificate is valid for *.example.com, not oauth-openshift.apps.example.com'}
quiet:
  over:
    - {object: ClusterOperator/authentication, condition: Degraded=False, message: *text}
