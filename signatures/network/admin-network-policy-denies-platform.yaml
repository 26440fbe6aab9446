title: '{kind} {name} denies traffic in every namespace, platform ones included'
severity: critical
role: cause
summary: >-
  The subject of this cluster-wide network policy is an empty namespace selector, which also selects
  the openshift-* namespaces. Its Deny rules apply to DNS, routers and operators, and operators are
  timing out.
remedy: >-
  Narrow the subject to workload namespaces, or put Allow rules for DNS, the API server, ingress and
  monitoring ahead of the Deny.
commands:
  - {why: Read the policy, run: 'oc get {kind} {name} -o yaml'}
references:
  - https://github.com/kubernetes-sigs/network-policy-api/blob/main/apis/v1alpha1/adminnetworkpolicy_types.go
match:
  - object: [AdminNetworkPolicy, BaselineAdminNetworkPolicy]
    where: >-
      self.?spec.subject.namespaces.hasValue() && size(self.spec.subject.namespaces) == 0 &&
      (self.?spec.ingress.orValue([]) + self.?spec.egress.orValue([])).exists(r,
      r.?action.orValue('') == 'Deny')
  - failing: ClusterOperator
    regex: i/o timeout|context deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout
    bind:
      operator: self.metadata.name
  - {not: {failing: Node}}
explains: ['ClusterOperator/{operator}']
fires:
  all namespaces:
    - object: AdminNetworkPolicy.policy.networking.k8s.io/lockdown
      with:
        spec:
          priority: 10
          subject: {namespaces: {}}
          egress:
            - {action: Deny, to: [{namespaces: {}}]}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
    - {object: Node/master-0, condition: Ready=True}
quiet:
  tenants only:
    - object: AdminNetworkPolicy.policy.networking.k8s.io/lockdown
      with:
        spec:
          priority: 10
          subject: {namespaces: {matchLabels: {tenant: a}}}
          egress:
            - {action: Deny, to: [{namespaces: {}}]}
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://172.30.4.5:443/healthz": context deadline exceeded'
