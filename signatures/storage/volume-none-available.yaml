title: No free local volume or storage capacity for a claim in {namespace}
severity: critical
role: cause
summary: >-
  Pod {name} is unschedulable because no node it may use has an available PersistentVolume, or enough
  free storage, for its claim.
remedy: >-
  Add disks or PersistentVolumes of that class on eligible nodes, release unused ones, or request less.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the volumes
    run: oc get persistentvolumes
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/binder.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:find available persistent volumes to bind|did not have enough free storage).*)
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
      message: '0/3 nodes are available: 3 node(s) didn''t find available persistent volumes to bind.'
      with: {status: {phase: Pending}}
quiet:
  a node is down:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 2 node(s) didn''t find available persistent volumes to bind.'
      with: {status: {phase: Pending}}
