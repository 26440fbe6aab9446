title: 'Pods cannot be scheduled: insufficient {resource} on every eligible node'
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} stays Pending because no node that it may use has enough unrequested {resource}.
  The scheduler counts requests, not actual use.
remedy: >-
  Add or enlarge nodes, or lower the requests of this or other workloads. For a device or huge pages,
  check that the nodes advertise the resource.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: See what is requested on each node
    run: oc describe nodes
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/noderesources/fit.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:Insufficient (?<resource>[\w./-]*\w)).*)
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
      message: '0/3 nodes are available: 3 Insufficient memory.'
      with: {status: {phase: Pending}}
quiet:
  a node is down:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 2 Insufficient memory.'
      with: {status: {phase: Pending}}
