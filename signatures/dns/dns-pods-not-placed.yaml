title: The nodePlacement of the DNS operator matches no node, so no CoreDNS pod runs
severity: critical
role: cause
summary: >-
  spec.nodePlacement of DNS default has a node selector or tolerations that no node satisfies. The
  dns-default DaemonSet wants no pods, and every name lookup from a pod fails.
remedy: >-
  Correct or remove spec.nodePlacement, or label the nodes that should run DNS.
commands:
  - why: Read the DNS configuration
    run: oc get dns.operator.openshift.io default -o yaml
  - {why: List node labels, run: oc get nodes --show-labels}
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/dns_status.go
match:
  - object: DNS.operator.openshift.io/default
    where: >-
      size(self.?spec.nodePlacement.nodeSelector.orValue({})) > 0 ||
      size(self.?spec.nodePlacement.tolerations.orValue([])) > 0
    as: dns
  - any:
      - failing: [ClusterOperator/dns, DNS.operator.openshift.io/default]
        regex: No DNS pods are desired
      - failing: ClusterOperator/dns
        where: size(objects['Node']) > 0 && !objects['Node'].exists(n, selects(dns.?spec.nodePlacement.nodeSelector.orValue({}), n.?metadata.labels.orValue({})))
explains: [ClusterOperator/dns]
fires:
  operator says so:
    - object: DNS.operator.openshift.io/default
      with: {spec: {nodePlacement: {nodeSelector: {dns: 'yes'}}}}
    - object: ClusterOperator/dns
      condition: Degraded=True
      message: No DNS pods are desired; this could mean all nodes are tainted or unschedulable.
  no node has the label:
    - object: DNS.operator.openshift.io/default
      with: {spec: {nodePlacement: {nodeSelector: {dns: 'yes'}}}}
    - object: ClusterOperator/dns
      condition: Degraded=True
      message: DNS default is degraded
    - {object: Node/worker-0, condition: Ready=True}
quiet:
  a node has the label:
    - object: DNS.operator.openshift.io/default
      with: {spec: {nodePlacement: {nodeSelector: {dns: 'yes'}}}}
    - object: ClusterOperator/dns
      condition: Degraded=True
      message: DNS default is degraded
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {labels: {dns: 'yes'}}}
