title: Outside names fail through the custom DNS upstreamResolvers {upstreams}
severity: warning
role: cause
summary: >-
  spec.upstreamResolvers of the DNS operator replaces the resolvers of the nodes with {upstreams},
  and pods get SERVFAIL for names outside the cluster. Those servers are unreachable or refuse the
  queries.
remedy: >-
  Correct the addresses, or go back to the SystemResolvConf type.
commands:
  - why: Read the DNS configuration
    run: oc get dns.operator.openshift.io default -o yaml
  - why: Read the CoreDNS errors
    run: oc -n openshift-dns logs daemonset/dns-default -c dns --tail=50
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/controller_dns_configmap.go
match:
  - failing: '*'
    regex: 'lookup (?<host>[a-z0-9.-]*[a-z0-9])\.? on \S+\.10:53: server misbehaving'
  - object: DNS.operator.openshift.io/default
    where: >-
      size(self.?spec.servers.orValue([]).filter(s, s.?zones.orValue([]).exists(z, ('.' + vars.host
      + '.').endsWith('.' + z + (z.endsWith('.') ? '' : '.'))))) == 0 &&
      self.?spec.upstreamResolvers.upstreams.orValue([]).exists(u, u.?address.orValue('') != '')
    bind:
      upstreams: >-
        self.spec.upstreamResolvers.upstreams.filter(u, u.?address.orValue('') != '').map(u,
        u.address).join(', ')
fires:
  custom:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp: lookup ldap.corp.example.com on 172.30.0.10:53: server misbehaving'
    - object: DNS.operator.openshift.io/default
      with: {spec: {upstreamResolvers: {upstreams: [{type: Network, address: 192.0.2.53}]}}}
quiet:
  default:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'dial tcp: lookup ldap.corp.example.com on 172.30.0.10:53: server misbehaving'
    - object: DNS.operator.openshift.io/default
      with: {spec: {upstreamResolvers: {upstreams: [{type: SystemResolvConf}]}}}
