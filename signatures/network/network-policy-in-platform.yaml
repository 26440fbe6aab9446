title: NetworkPolicy {policy} blocks traffic in the platform namespace {space}
severity: critical
role: cause
summary: >-
  NetworkPolicy {policy}, which the release does not ship, isolates pods in {space}, and the
  components that depend on them time out. A pod that a policy selects gets only the traffic some
  policy allows, which cuts off routers, API servers, DNS or monitoring.
remedy: >-
  Remove the policy, or add rules for the platform traffic. Exclude openshift-* namespaces from
  whatever created it.
commands:
  - {why: Read the policies, run: 'oc -n {space} get networkpolicies -o yaml'}
  - why: Remove the policy
    run: oc -n {space} delete networkpolicy {policy}
    warning: Lifts the isolation that this policy gives. Save a copy first.
references: ['https://github.com/kubernetes/api/blob/master/networking/v1/types.go']
match:
  - object: NetworkPolicy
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
      size(self.?metadata.ownerReferences.orValue([])) == 0 &&
      !self.?metadata.annotations.orValue({}).exists(a, a.contains('release.openshift.io/') ||
      a.startsWith('operator.openshift.io/')) &&
      self.?metadata.labels[?'app.kubernetes.io/part-of'].orValue('') != 'openshift-monitoring' &&
      ((cluster.major <= 4 && cluster.minor < 20) ||
      self.?metadata.annotations[?'kubectl.kubernetes.io/last-applied-configuration'].orValue('') !=
      '') && self.?spec.policyTypes.orValue(['Ingress']).exists(t, t == 'Ingress' ?
      !self.?spec.ingress.orValue([]).exists(r, size(r) == 0) :
      !self.?spec.egress.orValue([]).exists(r, size(r) == 0))
    bind:
      policy: self.metadata.name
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
  - any:
      - failing: ClusterOperator
        regex: i/o timeout|context deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout|\b503\b|Canary route checks|\bEOF\b|FailedDiscoveryCheck
        where: self.metadata.name in vars.dependents.split(' ')
        bind:
          victim: self.metadata.name
      - failing: Pod
        namespace: '{space}'
        regex: i/o timeout|context deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout
        bind:
          victim: self.metadata.name
      - failing: CatalogSource
        namespace: '{space}'
        bind:
          victim: self.metadata.name
  - {not: {failing: Node, condition: Ready=Unknown}}
explains: ['ClusterOperator/{victim}', 'Pod/{space}/{victim}', 'CatalogSource/{space}/{victim}']
fires:
  deny all:
    - object: NetworkPolicy.networking.k8s.io/deny-all
      namespace: openshift-authentication
      with: {spec: {podSelector: {}, policyTypes: [Ingress]}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
    - {object: Node/master-0, condition: Ready=True}
quiet:
  nothing suffers:
    - object: NetworkPolicy.networking.k8s.io/deny-all
      namespace: openshift-authentication
      with: {spec: {podSelector: {}, policyTypes: [Ingress]}}
    - {object: ClusterOperator/authentication, condition: Degraded=False}
  allows everything:
    - object: NetworkPolicy.networking.k8s.io/deny-all
      namespace: openshift-authentication
      with: {spec: {podSelector: {}, ingress: [{}]}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
  shipped:
    - object: NetworkPolicy.networking.k8s.io/deny-all
      namespace: openshift-authentication
      with:
        spec: {podSelector: {}, policyTypes: [Ingress]}
        metadata: {annotations: {include.release.openshift.io/self-managed-high-availability: 'true'}}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
