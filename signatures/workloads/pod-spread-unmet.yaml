title: Too few eligible nodes to spread the replicas in {namespace}
severity: warning
role: symptom
summary: >-
  Pod {name} must not share a node, zone or host port with its siblings, and every node that it may use
  already has one. A node is missing, or there are more replicas than eligible nodes.
remedy: >-
  Add or label another node, or lower the number of replicas.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: See where the replicas run
    run: oc -n {namespace} get pods -o wide
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeports/node_ports.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/podtopologyspread/plugin.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:match pod anti-affinity rules|match pod topology spread constraints|have free ports).*)
    where: >-
      !self.?spec.nodeName.hasValue() && !['node.kubernetes.io/', 'node.cloudprovider', 'were unschedulable',
      'Insufficient'].exists(s, vars.verdict.split('preemption:')[0].contains(s)) && (!vars.verdict.contains('taint(s)')
      || !objects['Node'].exists(n, n.?spec.taints.orValue([]).exists(t, t.key.startsWith('node.'))))
    for: 15m
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) didn''t match pod anti-affinity rules.'
      with: {status: {phase: Pending}}
quiet:
  a node is cordoned:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) didn''t match pod anti-affinity rules, 1 node(s) were unschedulable.'
      with: {status: {phase: Pending}}
