title: Pods get no answer from the cluster DNS service at {server}
severity: critical
role: symptom
summary: >-
  Lookups sent to the cluster DNS service time out or are refused. A refusal means that no CoreDNS
  pod is ready. A timeout means that the pod network drops the packets, or that CoreDNS itself waits
  on an upstream server.
remedy: >-
  Check the dns-default pods, then the pod network between the client and them, then the CoreDNS log
  for upstream errors.
commands:
  - {why: List the DNS pods, run: oc -n openshift-dns get pods -o wide}
  - why: Read the CoreDNS errors
    run: oc -n openshift-dns logs daemonset/dns-default -c dns --tail=50
references: ['https://github.com/golang/go/blob/master/src/net/dnsclient_unix.go']
match:
  - failing: '*'
    regex: 'lookup \S+ on (?<server>172\.30\.0\.10|\[fd02::a\]):53: .*(?:i/o timeout|connection refused|no route to host)'
fires:
  timeout:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'lookup oauth-openshift.apps.example.com on 172.30.0.10:53: read udp 10.128.0.9:40000->172.30.0.10:53: i/o timeout'
quiet:
  no record:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host'
