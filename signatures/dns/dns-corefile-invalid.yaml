title: CoreDNS cannot start with the Corefile it was given
severity: critical
role: cause
summary: >-
  CoreDNS exits while loading its configuration. A forwarding upstream is not an IP address, a zone
  is defined twice, or the resolv.conf of the node lists no nameserver.
remedy: >-
  Correct spec.servers or spec.upstreamResolvers of DNS default. If only one node is affected,
  repair its resolv.conf.
commands:
  - why: Read the DNS configuration
    run: oc get dns.operator.openshift.io default -o yaml
  - {why: Read the Corefile, run: oc -n openshift-dns get configmap dns-default -o yaml}
references:
  - https://github.com/coredns/coredns/blob/master/plugin/pkg/parse/host.go
  - https://github.com/coredns/coredns/blob/master/core/dnsserver/register.go
  - https://github.com/coredns/caddy/blob/master/caddyfile/dispenser.go
match:
  - any:
      - failing: Pod
        namespace: openshift-dns
        regex: 'plugin/forward: (?:not an IP address or file|no nameservers found)|cannot serve \S+ - it is already defined|Corefile:\d+ - Error during parsing'
        bind:
          pod: self.metadata.name
      - log: pod/openshift-dns/dns
        regex: 'plugin/forward: (?:not an IP address or file|no nameservers found)|cannot serve \S+ - it is already defined|Corefile:\d+ - Error during parsing'
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-dns
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/dns]
fires:
  host name as upstream:
    - object: Pod/dns-default-a
      namespace: openshift-dns
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-dns/dns
      line: 'plugin/forward: not an IP address or file: "dns.example.com"'
      pod: dns-default-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/dns-default-a
      namespace: openshift-dns
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-dns/dns
      line: 'plugin/forward: not an IP address or file: "dns.example.com"'
      pod: dns-default-a
      node: worker-0
