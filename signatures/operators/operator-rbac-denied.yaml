title: Service account {account} has lost a permission that operator {name} needs
severity: critical
role: cause
summary: >-
  The API server has been refusing requests from {account}: it may not {verb} {resource}. A
  ClusterRole or binding was deleted or replaced, often by a tool that manages RBAC, or the release
  that grants the permission was only partly applied.
remedy: >-
  Compare the roles and bindings of the account with a healthy cluster of this version. Make sure
  that the cluster-version operator runs with no overrides, since it restores the shipped RBAC.
commands:
  - why: List what the account may do
    run: oc auth can-i --list --as {account}
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/handlers/responsewriters/errors.go
match:
  - object: ClusterOperator
    condition: [Degraded=True, Available=False]
    for: 10m
    regex: 'User \\*"(?<account>system:serviceaccount:openshift-[\w:-]+)\\*" cannot (?<verb>\w+) resource \\*"(?<resource>[\w/]+)'
    where: '!cluster.installing'
at_fault: User/{account}
fires:
  standing:
    - {object: ClusterOperator/dns, condition: Degraded=True, message: &text 'services is forbidden: User "system:serviceaccount:openshift-dns-operator:dns-operator" cannot list resource "services" in API group ""'}
quiet:
  an API server just started:
    - {object: ClusterOperator/dns, condition: Degraded=True, message: *text, age: 1m}
