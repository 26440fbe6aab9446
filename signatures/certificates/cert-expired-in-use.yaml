title: The TLS certificate served by {host} has expired
severity: critical
role: cause
summary: >-
  Connections to {host} fail because the certificate that it presents, or one in its chain, ended on
  {expires}. The components that quote this error are only its clients.
remedy: >-
  Renew the certificate on whatever answers at that name: the router's default certificate for a
  host under the apps domain, or else the load balancer, proxy or outside server. If the date looks
  wrong, check the clock of the client's node.
commands:
  - why: See what it presents; add :443 if no port is shown
    run: openssl s_client -connect {host} </dev/null | openssl x509 -noout -subject -issuer -dates
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
match:
  - failing: '*'
    regex: 'https://(?<host>[^/"\\ ]+)(?<path>[^" ]*)"?: (?:tls: failed to verify certificate: )?x509: certificate has expired or is not yet valid: current time \S+ is after (?<expires>[0-9TZ:-]+)'
    # Pulls and webhooks have their own signatures, and so has a router certificate that was collected.
    where: >-
      !vars.path.startsWith('/v2/') && !(vars.host.contains('.svc') && vars.path.contains('timeout=')) &&
      !objects['Secret'].exists(s, s.?metadata.namespace.orValue('') == 'openshift-ingress' &&
        certificates(s.?data[?'tls.crt'].orValue('')).exists(c, c.notAfter == epoch(vars.expires)))
fires:
  route:
    - {object: ClusterOperator/console, condition: Available=False, message: 'Get "https://console.apps.example.com": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is after 2025-01-10T00:00:00Z'}
    - {object: Secret/other, namespace: openshift-ingress}
  no secrets collected:
    - {object: ClusterOperator/insights, condition: Degraded=True, message: 'Post "https://upload.example.com/api": x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is after 2025-01-10T00:00:00Z'}
quiet:
  the secret says it better:
    - {object: ClusterOperator/console, condition: Available=False, message: 'Get "https://console.apps.example.com": x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is after 2025-01-10T00:00:00Z'}
    - {object: Secret/apps-tls, namespace: openshift-ingress, with: {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQk1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBVWV3NVM0UDg4R1VuLzNUaVVsYmpEYWhrVUxWV0lWeXJWa2pwR0FLWnpSeExJeFhvMGkweHlkbmgKcTRXS0dDWWY4OHBDb1RqY3BsczdncEZEMVdoQ0NnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
  clock behind:
    - {object: ClusterOperator/console, condition: Available=False, message: 'Get "https://console.apps.example.com": x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is before 2025-01-15T15:00:00Z'}
