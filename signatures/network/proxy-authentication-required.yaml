title: The HTTP proxy rejects the credentials of the cluster (407)
severity: critical
role: cause
summary: >-
  The proxy answers 407 Proxy Authentication Required. The user name and password in the Proxy URLs
  are missing, expired or wrongly escaped, so every outbound request through it fails.
remedy: >-
  Put valid, percent-encoded credentials in httpProxy and httpsProxy, or let the proxy admit the
  node addresses without them.
commands:
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references:
  - https://github.com/golang/go/blob/master/src/net/http/transport.go
  - https://github.com/guzzle/guzzle/issues/195
match:
  - {failing: '*', regex: Proxy Authentication Required|HTTP code 407 from proxy}
fires:
  '407':
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Get "https://api.example.com/graph": Proxy Authentication Required'
quiet:
  401 from the target:
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Get "https://api.example.com/graph": Unauthorized'
