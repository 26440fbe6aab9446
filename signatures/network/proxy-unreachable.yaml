title: The HTTP proxy is unreachable, so outbound connections fail
severity: critical
role: cause
summary: >-
  Clients cannot connect to the configured proxy server (proxyconnect fails). The proxy is down, its
  name or port is wrong, or a firewall blocks it. Image pulls, update checks, cloud APIs and route
  health checks that go through it fail together.
remedy: >-
  Restore the proxy, or correct httpProxy and httpsProxy in the Proxy resource. An error about a TLS
  handshake means that httpsProxy says https:// for a proxy that speaks plain HTTP.
commands:
  - {why: Read the exclusions, run: 'oc get proxy cluster -o jsonpath=''{.status.noProxy}'''}
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references: ['https://github.com/golang/go/blob/master/src/net/http/transport.go']
match:
  - failing: '*'
    regex: 'proxyconnect tcp: (?<problem>.*)'
    where: '!vars.problem.contains(''x509'') && !vars.problem.matches('':53: .*(timeout|refused)'')'
fires:
  refused:
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Get "https://api.example.com/graph": proxyconnect tcp: dial tcp 192.0.2.30:3128: connect: connection refused'
quiet:
  cluster DNS is down:
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Get "https://api.example.com/graph": proxyconnect tcp: dial tcp: lookup proxy.example.com on 172.30.0.10:53: read udp 10.128.0.9:4000->172.30.0.10:53: i/o timeout'
