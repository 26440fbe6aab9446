title: Taint {taint} keeps pods in {namespace} off every remaining node
severity: critical
role: cause
summary: >-
  Pod {name} stays Pending because the nodes that would suit it carry the taint {taint}, which it does
  not tolerate.
remedy: >-
  Add a toleration to the workload or its operator configuration, or remove the taint from some nodes.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Show the taints
    run: oc get nodes -o 'custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key'
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
match:
  - any:
      - failing:
          - Pod
          - ClusterOperator/monitoring
        regex: (?<verdict>0/\d+ nodes are available.*?(?:taint \{(?<taint>[^:}]+)).*)
        where: &where >-
          !self.?spec.nodeName.hasValue() && !['node.kubernetes.io/', 'node.cloudprovider', 'were unschedulable',
          'Insufficient', 'Too many', 'free ports', 'anti-affinity', 'pod affinity', 'spread', 'olume',
          "didn't match"].exists(s, vars.verdict.split('preemption:')[0].contains(s)) && (!vars.verdict.contains('taint(s)')
          || !objects['Node'].exists(n, n.?spec.taints.orValue([]).exists(t, t.key.startsWith('node.'))))
          && !['node-role.kubernetes.io/master', 'node-role.kubernetes.io/control-plane', 'ToBeDeletedByClusterAutoscaler'].exists(t,
          t == vars.taint)
      - failing:
          - Pod
          - ClusterOperator/monitoring
        regex: (?<verdict>0/\d+ nodes are available.*?(?:taint \{.*?taint \{(?<taint>[^:}]+)).*)
        where: *where
fires:
  one taint:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 3 node(s) had untolerated taint {dedicated: }.'
      with: {status: {phase: Pending}}
  after the control plane:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 3 node(s) had untolerated taint {reserved: }.'
      with: {status: {phase: Pending}}
quiet:
  only control-plane nodes:
    - object: Pod/web-0
      namespace: shop
      condition: PodScheduled=False
      reason: Unschedulable
      message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      with: {status: {phase: Pending}}
