title: The DNS server {server} that the nodes use does not answer
severity: critical
role: cause
summary: >-
  Lookups from the hosts to the nameserver {server} time out, are refused or end in SERVFAIL. Image
  pulls and host-network components depend on it. A loopback address here means that resolv.conf
  lists no nameserver, or that the local CoreDNS or dnsmasq is down.
remedy: >-
  Restore the DNS server or the path to it, or correct the nameservers that DHCP or the
  NetworkManager profile gives the nodes.
commands:
  - {why: List the nodes whose /etc/resolv.conf to read, run: oc get nodes -o wide}
references: ['https://github.com/golang/go/blob/master/src/net/dnsclient_unix.go']
match:
  - failing: '*'
    regex: 'lookup \S+ on \[?(?<server>[0-9a-f.:]+?)\]?:53: .*(?:i/o timeout|connection refused|no route to host|server misbehaving)'
    where: '!vars.server.endsWith(''.0.10'') && !vars.server.endsWith(''::a'') && !objects[''DNS.operator.openshift.io''].exists(d, d.?status.clusterIP.orValue('''') == vars.server)'
fires:
  pull fails:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: 'Failed to pull image: dial tcp: lookup quay.io on 192.0.2.53:53: read udp 192.0.2.7:40000->192.0.2.53:53: i/o timeout'
quiet:
  cluster DNS:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'lookup oauth-openshift.apps.example.com on 172.30.0.10:53: read udp 10.128.0.9:40000->172.30.0.10:53: i/o timeout'
