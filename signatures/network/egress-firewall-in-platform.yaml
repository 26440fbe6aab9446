title: An egress firewall in the platform namespace {space} denies all outside traffic
severity: critical
role: cause
summary: >-
  The egress firewall of {space} denies 0.0.0.0/0, and the components there time out. That range
  includes the API servers, the load balancers and the node addresses.
remedy: >-
  Remove the firewall from this namespace, or put Allow rules for the nodes, load balancers and
  outside services before the Deny.
commands:
  - {why: Read the rules, run: 'oc -n {space} get {kind} {name} -o yaml'}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/ovn/egressfirewall.go
match:
  - object: [EgressFirewall, EgressNetworkPolicy]
    namespace:
      - openshift-ingress
      - openshift-ingress-canary
      - openshift-ingress-operator
      - openshift-dns
      - openshift-authentication
      - openshift-authentication-operator
      - openshift-oauth-apiserver
      - openshift-console
      - openshift-console-operator
      - openshift-apiserver
      - openshift-monitoring
      - openshift-image-registry
      - openshift-operator-lifecycle-manager
      - openshift-marketplace
      - openshift-insights
      - openshift-machine-api
    where: >-
      self.?spec.egress.orValue([]).exists(r, r.?type.orValue('') == 'Deny' &&
      r.?to.cidrSelector.orValue('') == '0.0.0.0/0')
    bind:
      space: self.?metadata.namespace.orValue('')
      dependents: >-
        {'openshift-ingress': 'ingress authentication console', 'openshift-ingress-canary':
        'ingress', 'openshift-ingress-operator': 'ingress', 'openshift-dns': 'dns ingress
        authentication console monitoring', 'openshift-authentication': 'authentication console',
        'openshift-authentication-operator': 'authentication', 'openshift-oauth-apiserver':
        'authentication', 'openshift-console': 'console', 'openshift-console-operator': 'console',
        'openshift-apiserver': 'openshift-apiserver', 'openshift-monitoring': 'monitoring',
        'openshift-image-registry': 'image-registry', 'openshift-operator-lifecycle-manager':
        'operator-lifecycle-manager-packageserver', 'openshift-marketplace': 'marketplace',
        'openshift-insights': 'insights', 'openshift-machine-api':
        'machine-api'}[self.metadata.namespace]
  - failing: ClusterOperator
    regex: i/o timeout|context deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout
    where: self.metadata.name in vars.dependents.split(' ')
    bind:
      operator: self.metadata.name
explains: ['ClusterOperator/{operator}']
fires:
  platform:
    - object: EgressFirewall.k8s.ovn.org/default
      namespace: openshift-authentication-operator
      with: {spec: {egress: [{type: Deny, to: {cidrSelector: 0.0.0.0/0}}]}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
quiet:
  a workload namespace:
    - object: EgressFirewall.k8s.ovn.org/default
      namespace: shop
      with: {spec: {egress: [{type: Deny, to: {cidrSelector: 0.0.0.0/0}}]}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
