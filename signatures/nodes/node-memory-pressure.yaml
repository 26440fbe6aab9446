title: Node {node} is low on memory (MemoryPressure)
severity: critical
role: cause
summary: >-
  Available memory on {node} fell below the eviction threshold. The kubelet evicts the pods that
  most exceed their requests, and the kernel may kill processes first.
remedy: >-
  Find the pods that use far more than they request, and set requests and limits on them. Add memory
  or nodes if the use is legitimate.
commands:
  - {why: 'See the conditions, events and load', run: 'oc describe node {node}'}
  - {why: Find the largest consumers, run: oc adm top pods -A --sort-by=memory}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
match:
  - {object: Node, condition: MemoryPressure=True, bind: {node: self.metadata.name}}
explains: ['Node/{node}']
fires:
  under pressure:
    - {object: Node/worker-0, condition: MemoryPressure=True, reason: KubeletHasInsufficientMemory}
quiet:
  status unknown:
    - {object: Node/worker-0, condition: MemoryPressure=Unknown}
