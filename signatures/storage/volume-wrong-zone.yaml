title: A volume in {namespace} is tied to a zone or node where its pod cannot run
severity: critical
role: cause
summary: >-
  Pod {name} is unschedulable because of a volume node affinity conflict. Its PersistentVolume lives in
  one zone or on one node, and no node that the pod may use is there.
remedy: >-
  Add or restore a node in the zone of the volume, or relax the node selector of the pod. If the data
  can go, recreate the claim from a class with WaitForFirstConsumer binding.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Show the zones of the nodes
    run: oc get nodes -L topology.kubernetes.io/zone
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/binder.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumezone/volume_zone.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:volume node affinity conflict|match PersistentVolume's node affinity|no available volume zone).*)
    where: >-
      !self.?spec.nodeName.hasValue() && !['node.kubernetes.io/', 'node.cloudprovider', 'were unschedulable',
      'Insufficient'].exists(s, vars.verdict.split('preemption:')[0].contains(s)) && (!vars.verdict.contains('taint(s)')
      || !objects['Node'].exists(n, n.?spec.taints.orValue([]).exists(t, t.key.startsWith('node.'))))
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 3 node(s) had volume node affinity conflict.'
      with: {status: {phase: Pending}}
quiet:
  its node is down:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 2 node(s) had volume node affinity conflict.'
      with: {status: {phase: Pending}}
