title: Node {node} is running out of process ids (PIDPressure)
severity: critical
role: cause
summary: >-
  Too few process ids are left on {node}, so new processes and threads fail to start. A container
  that leaks threads or never reaps its children is the usual reason.
remedy: >-
  Find the process with the most threads or zombie children and restart its pod. Keep podPidsLimit
  low enough that one pod cannot exhaust the node.
commands:
  - {why: 'See the conditions, events and load', run: 'oc describe node {node}'}
  - why: Count threads by process
    run: ssh core@{node} ps -eo nlwp,pid,ppid,state,comm --sort=-nlwp
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
match:
  - {object: Node, condition: PIDPressure=True, bind: {node: self.metadata.name}}
explains: ['Node/{node}']
fires:
  under pressure:
    - {object: Node/worker-0, condition: PIDPressure=True, reason: KubeletHasInsufficientPID}
quiet:
  status unknown:
    - {object: Node/worker-0, condition: PIDPressure=Unknown}
