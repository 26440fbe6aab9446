title: The HTTP proxy refuses to connect to {host}
severity: critical
role: cause
summary: >-
  The proxy answered the CONNECT request for {host} with an error instead of a tunnel. Either its
  allow list lacks this host, or the host is internal and is missing from noProxy.
remedy: >-
  Add an internal host to spec.noProxy of the Proxy resource. Allow an external one on the proxy.
commands:
  - {why: Read the exclusions, run: 'oc get proxy cluster -o jsonpath=''{.status.noProxy}'''}
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references:
  - https://github.com/golang/go/blob/master/src/net/http/transport.go
  - https://github.com/moby/moby/issues/40507
match:
  - failing: '*'
    regex: '(?:Get|Post|Head|Put) \\*"?https://(?<host>[^/\s":\\]+)[^\s"]*"?: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)\b'
    where: '!vars.host.startsWith(''oauth-openshift.'') && !vars.host.startsWith(''console-openshift-console.'') && !vars.host.startsWith(''canary-openshift-ingress-canary.'')'
  - object: Proxy.config.openshift.io/cluster
    where: >-
      [self.?spec.httpsProxy.orValue(''), self.?spec.httpProxy.orValue(''),
      self.?status.httpsProxy.orValue('')].exists(u, u != '')
fires:
  not allowed:
    - object: Proxy.config.openshift.io/cluster
      with: {spec: {httpsProxy: 'http://proxy.example.com:3128'}}
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Get "https://api.example.com/graph": Forbidden'
quiet:
  no proxy:
    - {object: Proxy.config.openshift.io/cluster, with: {spec: {}}}
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Get "https://api.example.com/graph": Forbidden'
