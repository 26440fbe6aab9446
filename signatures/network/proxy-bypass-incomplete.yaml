title: Node addresses are missing from noProxy, so traffic to nodes goes to the proxy
severity: critical
role: cause
summary: >-
  The noProxy list of the cluster-wide Proxy does not cover the address of these nodes, usually
  because their subnet is outside machineNetwork. Requests to kubelets and other node ports are sent
  to the proxy and fail, which breaks logs, exec and health checks.
remedy: >-
  Add the CIDR of every node subnet to spec.noProxy.
commands:
  - {why: Read the exclusions, run: 'oc get proxy cluster -o jsonpath=''{.status.noProxy}'''}
  - {why: List node addresses, run: oc get nodes -o wide}
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/util/proxyconfig/no_proxy.go
match:
  - failing: '*'
    regex: 'https?://(?<address>\d+\.\d+\.\d+\.\d+):\d+\S*: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out|proxyconnect)'
  - object: Proxy.config.openshift.io/cluster
    where: >-
      [self.?spec.httpsProxy.orValue(''), self.?spec.httpProxy.orValue(''),
      self.?status.httpsProxy.orValue('')].exists(u, u != '') && !(self.?status.noProxy.orValue('')
      + ',' + self.?spec.noProxy.orValue('')).split(',').exists(e, e.trim() in ['*', vars.address]
      || inCidr(vars.address, e.trim()))
  - object: Node
    where: >-
      vars.address in self.?status.addresses.orValue([]).filter(a, a.?type.orValue('') ==
      'InternalIP').map(a, a.address)
fires:
  uncovered:
    - object: ClusterOperator/monitoring
      condition: Degraded=True
      message: 'Get "https://192.0.2.7:10250/metrics": Forbidden'
    - object: Proxy.config.openshift.io/cluster
      with: {spec: {httpsProxy: 'http://proxy.example.com:3128', noProxy: 198.51.100.0/24}}
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
quiet:
  covered:
    - object: ClusterOperator/monitoring
      condition: Degraded=True
      message: 'Get "https://192.0.2.7:10250/metrics": Forbidden'
    - object: Proxy.config.openshift.io/cluster
      with: {spec: {httpsProxy: 'http://proxy.example.com:3128', noProxy: 192.0.2.0/24}}
    - object: Node/worker-0
      condition: Ready=True
      with: {status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
