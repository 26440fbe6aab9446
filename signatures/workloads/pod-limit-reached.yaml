title: 'Pods cannot be scheduled: the eligible nodes have reached their maximum number of pods'
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} stays Pending with "Too many pods". The nodes that it may use run as many pods
  as the kubelet allows.
remedy: >-
  Remove pods that have piled up, add nodes, or raise maxPods with a KubeletConfig.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Count the pods on each node
    run: oc get pods -A --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/noderesources/fit.go
match:
  - failing:
      - Pod
      - ClusterOperator/monitoring
    regex: (?<verdict>0/\d+ nodes are available.*?(?:Too many pods).*)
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
      message: '0/3 nodes are available: 3 Too many pods.'
      with: {status: {phase: Pending}}
quiet:
  a node is down:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }, 2 Too many pods.'
      with: {status: {phase: Pending}}
