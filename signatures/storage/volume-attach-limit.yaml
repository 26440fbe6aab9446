title: Nodes have reached their limit of attached volumes
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} is unschedulable because the nodes that suit it exceed the max volume count of
  the storage driver.
remedy: >-
  Add nodes or use an instance type that takes more disks, and detach volumes that are no longer used.
commands:
  - why: List the attachments
    run: oc get volumeattachments
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodevolumelimits/csi.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:exceed max volume count).*)
    where: >-
      !self.?spec.nodeName.hasValue() && !['node.kubernetes.io/', 'node.cloudprovider', 'were unschedulable'].exists(s,
      vars.verdict.split('preemption:')[0].contains(s)) && (!vars.verdict.contains('taint(s)') || !objects['Node'].exists(n,
      n.?spec.taints.orValue([]).exists(t, t.key.startsWith('node.'))))
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 3 node(s) exceed max volume count.'
      with: {status: {phase: Pending}}
quiet:
  a node is down:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 2 node(s) exceed max volume count.'
      with: {status: {phase: Pending}}
