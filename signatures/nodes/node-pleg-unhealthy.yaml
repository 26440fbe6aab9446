title: 'PLEG is not healthy on {node}: CRI-O is too slow to list containers'
severity: critical
role: cause
summary: >-
  The kubelet on {node} has not finished listing its containers for over three minutes (PLEG is not
  healthy), so the node goes NotReady. CRI-O is blocked, most often by a hung mount, a saturated
  disk, memory shortage or a great many containers.
remedy: >-
  Look for processes in state D and for hung NFS or block mounts, and time crictl. Drain and reboot
  the node if the hung call cannot be cleared.
commands:
  - {why: Read the CRI-O journal, run: 'oc adm node-logs {node} -u crio --tail=200'}
  - why: Find blocked processes
    run: ssh core@{node} ps -eo state,pid,wchan:30,comm --sort=state
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/pleg/generic.go
match:
  - any:
      - object: Node
        condition: Ready=False
        regex: pleg was last seen active
        bind: {node: self.metadata.name}
      - failing: ClusterOperator
        regex: node "(?<node>[^"]+)" not ready since [^"]*pleg was last seen active
      - log: journal/kubelet
        regex: 'PLEG is not healthy: pleg was last seen active'
        minutes: 3
        bind: {node: self.node}
  - {not: {object: 'Node/{node}', condition: Ready=False, regex: container runtime is down}}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  relist stuck:
    - object: Node/worker-0
      condition: Ready=False
      reason: KubeletNotReady
      message: 'PLEG is not healthy: pleg was last seen active 7m2s ago; threshold is 3m0s'
quiet:
  kubelet starting:
    - object: Node/worker-0
      condition: Ready=False
      reason: KubeletNotReady
      message: 'PLEG is not healthy: pleg has yet to be successful'
