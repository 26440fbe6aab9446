title: CRI-O is down on {node}
severity: critical
role: cause
summary: >-
  The kubelet on {node} reports "container runtime is down": CRI-O has stopped or no longer answers
  on its socket. No container can be started, stopped or probed there.
remedy: >-
  Read the CRI-O journal for why it exited or hangs, and check free space and disk latency under
  /var. Restart CRI-O once that is mended.
commands:
  - {why: Read the CRI-O journal, run: 'oc adm node-logs {node} -u crio --tail=200'}
  - why: Restart CRI-O
    run: ssh core@{node} sudo systemctl restart crio
    warning: Restarts the container runtime and the kubelet on the node.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/runtime.go
match:
  - any:
      - object: Node
        condition: Ready=False
        regex: container runtime is down
        for: 3m
        bind: {node: self.metadata.name}
      - failing: ClusterOperator
        regex: node "(?<node>[^"]+)" not ready since [^"]*container runtime is down
subject: Node/{node}
explains: ['Node/{node}']
fires:
  runtime down:
    - object: Node/worker-0
      condition: Ready=False
      reason: KubeletNotReady
      message: '[container runtime is down, PLEG is not healthy: pleg was last seen active 9m ago; threshold is 3m0s]'
quiet:
  kubelet starting:
    - object: Node/worker-0
      condition: Ready=False
      reason: KubeletNotReady
      message: container runtime status check may not have completed yet
