title: The DNS forwarder {server} sends lookups to {upstreams}, which does not resolve them
severity: critical
role: cause
summary: >-
  spec.servers of the DNS operator forwards zone {zones} to {upstreams}, and lookups of names in
  that zone fail. The forwarding upstream is wrong, unreachable or does not hold the records. Nodes
  do not use this forwarder, so the same names may resolve there.
remedy: >-
  Correct the upstreams of this server entry, narrow its zones, or remove it.
commands:
  - why: Read the DNS configuration
    run: oc get dns.operator.openshift.io default -o yaml
  - why: Read the CoreDNS errors
    run: oc -n openshift-dns logs daemonset/dns-default -c dns --tail=50
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/controller_dns_configmap.go
match:
  - failing: '*'
    regex: 'lookup (?<host>[a-z0-9.-]*[a-z0-9])\.?(?: on \S+\.10:53)?: .*(?:server misbehaving|i/o timeout|no such host)'
  - object: DNS.operator.openshift.io/default
    where: >-
      size(self.?spec.servers.orValue([]).filter(s, s.?zones.orValue([]).exists(z, ('.' + vars.host
      + '.').endsWith('.' + z + (z.endsWith('.') ? '' : '.'))))) > 0
    bind:
      server: >-
        self.?spec.servers.orValue([]).filter(s, s.?zones.orValue([]).exists(z, ('.' + vars.host +
        '.').endsWith('.' + z + (z.endsWith('.') ? '' : '.'))))[0].?name.orValue('')
      zones: >-
        self.?spec.servers.orValue([]).filter(s, s.?zones.orValue([]).exists(z, ('.' + vars.host +
        '.').endsWith('.' + z + (z.endsWith('.') ? '' : '.'))))[0].zones.join(', ')
      upstreams: >-
        self.?spec.servers.orValue([]).filter(s, s.?zones.orValue([]).exists(z, ('.' + vars.host +
        '.').endsWith('.' + z + (z.endsWith('.') ? '' :
        '.'))))[0].?forwardPlugin.upstreams.orValue([]).join(', ')
  - log: pod/openshift-dns/dns
    regex: 'plugin/errors: \d+ .*(?:->|dial (?:tcp|udp) )\[?(?<upstream>[0-9a-f.:]+?)\]?:\d+: .*(?:i/o timeout|connection refused|no route to host|unreachable)'
    optional: true
  - {not: {failing: ClusterOperator/dns, condition: Available=False}}
fires:
  zone forwarded:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp: lookup ldap.corp.example.com on 172.30.0.10:53: server misbehaving'
    - object: DNS.operator.openshift.io/default
      with:
        spec:
          servers:
            - name: corp
              zones: [corp.example.com]
              forwardPlugin: {upstreams: [192.0.2.53]}
quiet:
  another zone:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp: lookup sso.example.org on 172.30.0.10:53: server misbehaving'
    - object: DNS.operator.openshift.io/default
      with:
        spec:
          servers:
            - name: corp
              zones: [corp.example.com]
              forwardPlugin: {upstreams: [192.0.2.53]}
