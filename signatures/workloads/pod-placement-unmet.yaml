title: The node selector or affinity of pods in {namespace} matches no usable node
severity: critical
role: cause
summary: >-
  Pod {name} stays Pending because no node has the labels that it asks for, or those that do have a taint
  that it does not tolerate. A default node selector of the project or the cluster is added to that of
  the pod.
remedy: >-
  Label the intended nodes, or correct the nodeSelector, affinity or tolerations in the workload or its
  operator configuration. Check openshift.io/node-selector on the namespace and defaultNodeSelector of
  the Scheduler.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Show the node labels
    run: oc get nodes --show-labels
  - why: Show the cluster default selector
    run: oc get scheduler cluster -o yaml
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:didn't match (?:Pod's node affinity|node selector)).*)
    where: >-
      !self.?spec.nodeName.hasValue() && !['node.kubernetes.io/', 'node.cloudprovider', 'were unschedulable',
      'Insufficient', 'Too many', 'free ports', 'anti-affinity', 'pod affinity', 'spread', 'olume'].exists(s,
      vars.verdict.split('preemption:')[0].contains(s)) && (!vars.verdict.contains('taint(s)') || !objects['Node'].exists(n,
      n.?spec.taints.orValue([]).exists(t, t.key.startsWith('node.')))) && (objects['Node'].size() ==
      0 ? !cluster.installing : objects['Node'].exists(n, !n.?metadata.labels.hasValue() || 'node-role.kubernetes.io/worker'
      in n.metadata.labels || 'node-role.kubernetes.io/infra' in n.metadata.labels))
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: &message '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.'
      with: {status: {phase: Pending}}
quiet:
  its node is down:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 3 node(s) didn''t match Pod''s node affinity/selector.'
      with: {status: {phase: Pending}}
  there are no workers:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: *message
      with: {status: {phase: Pending}}
    - object: Node/master-0
      condition: Ready=True
      with: {metadata: {labels: {node-role.kubernetes.io/master: ''}}}
