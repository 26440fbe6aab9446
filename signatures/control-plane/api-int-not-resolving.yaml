title: The internal API name {host} does not resolve in DNS
severity: critical
role: cause
summary: >-
  Lookups of {host} return "no such host". Kubelets, the network plugin and the control-plane
  controllers reach the API by this name, so nodes go NotReady and leases are lost. The DNS record
  is missing, or the node asks the wrong name server.
remedy: >-
  Create the api-int record for the internal load balancer, and check /etc/resolv.conf on the
  affected nodes.
commands:
  - why: On an affected node, try the lookup
    run: getent hosts {host}; cat /etc/resolv.conf
references:
  - https://github.com/okd-project/okd/issues/401
  - https://github.com/golang/go/blob/master/src/net/dnsclient_unix.go
match:
  - any:
      - log: journal/kubelet
        regex: &lookup 'dial tcp: lookup (?<host>api-int\.[\w.-]+)(?: on \S+)?: no such host'
        minutes: 3
      - {failing: [Pod, Node, ClusterOperator], regex: *lookup}
fires:
  kubelet:
    - {log: journal/kubelet, line: 'Unable to register node with API server: dial tcp: lookup api-int.example.com on 192.0.2.53:53: no such host', count: 10}
quiet:
  while booting:
    - {log: journal/kubelet, line: 'dial tcp: lookup api-int.example.com on 192.0.2.53:53: no such host', count: 2}
