title: CoreDNS gets no answer from the upstream DNS server {upstream}
severity: critical
role: cause
summary: >-
  Queries that CoreDNS forwards to the upstream resolver {upstream} keep timing out or being
  refused. Names outside the cluster, the apps domain included, fail with SERVFAIL, while service
  names still resolve.
remedy: >-
  Restore that server or open port 53 to it from the nodes. If it is the wrong server, correct
  spec.upstreamResolvers or spec.servers of DNS default, or the resolv.conf of the nodes.
commands:
  - why: Read the CoreDNS errors
    run: oc -n openshift-dns logs daemonset/dns-default -c dns --tail=50
  - why: Read the DNS configuration
    run: oc get dns.operator.openshift.io default -o yaml
references:
  - https://github.com/coredns/coredns/blob/master/plugin/errors/errors.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-dns-operator/CoreDNSErrorsHigh.md
match:
  - log: pod/openshift-dns/dns
    regex: 'plugin/errors: \d+ .*(?:->|dial (?:tcp|udp) )\[?(?<upstream>[0-9a-f.:]+?)\]?:\d+: .*(?:i/o timeout|connection refused|no route to host|unreachable)'
    minutes: 3
  - any:
      - failing: '*'
        regex: lookup \S+.*(?:server misbehaving|i/o timeout)
        bind:
          victim: self.metadata.name
      - alert: CoreDNSErrorsHigh
        bind:
          victim: '''dns'''
explains: ['ClusterOperator/{victim}', 'Pod/*/{victim}']
fires:
  lookups fail:
    - log: pod/openshift-dns/dns
      line: '[ERROR] plugin/errors: 2 ldap.corp.example.com. A: read udp 10.128.2.4:41000->192.0.2.53:53: i/o timeout'
      count: 12
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp: lookup ldap.corp.example.com on 172.30.0.10:53: server misbehaving'
  alert:
    - log: pod/openshift-dns/dns
      line: '[ERROR] plugin/errors: 2 ldap.corp.example.com. A: read udp 10.128.2.4:41000->192.0.2.53:53: i/o timeout'
      count: 12
    - {alert: CoreDNSErrorsHigh}
quiet:
  no client suffers:
    - log: pod/openshift-dns/dns
      line: '[ERROR] plugin/errors: 2 ldap.corp.example.com. A: read udp 10.128.2.4:41000->192.0.2.53:53: i/o timeout'
      count: 12
    - {object: ClusterOperator/authentication, condition: Degraded=False}
