title: 'The kubelet on {node} exits at start-up: {error}'
severity: critical
role: cause
summary: >-
  The kubelet on {node} fails while starting and systemd restarts it in a loop, so the node cannot
  report or run pods. It says: {error}.
remedy: >-
  Mend what the message names over SSH, and the kubelet starts by itself. If a machine config
  brought the fault, pause the pool and correct it there too.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u kubelet -n 100
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubelet/app/server.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
match:
  - any:
      - log: journal/kubelet
        regex: '(?:failed to run Kubelet: |Failed to start ContainerManager\W+(?:err=\W+)?|failed to construct kubelet dependencies: )(?<error>[^"]{1,140})'
        minutes: 3
        where: >-
          !vars.error.matches('(?i)checkpoint|kernel flag|Node Allocatable|validate service connection|manager
          error|machine state') && !objects['Node'].exists(n, n.metadata.name == self.node &&
          n.?status.conditions.orValue([]).exists(c, c.type == 'Ready' && c.status == 'True' &&
          c.?lastTransitionTime.hasValue() && now - epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/kubelet
        regex: '(?:failed to run Kubelet: |Failed to start ContainerManager\W+(?:err=\W+)?|failed to construct kubelet dependencies: )(?<error>[^"]{1,140})'
        within: 1h
        where: >-
          !vars.error.matches('(?i)checkpoint|kernel flag|Node Allocatable|validate service connection|manager
          error|machine state') && objects['Node'].exists(n, n.metadata.name == self.node &&
          n.?status.conditions.orValue([]).exists(c, c.type == 'Ready' && c.status != 'True' &&
          (!c.?lastTransitionTime.hasValue() || now - epoch(c.lastTransitionTime) >=
          (n.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working' ? 1200 :
          180))))
        bind: {node: self.node}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  restart loop:
    - log: journal/kubelet
      line: 'E0115 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"'
      count: 10
  once, and the node is down:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  another failure:
    - log: journal/kubelet
      line: 'E0115 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: dial unix /var/run/crio/crio.sock: connect: no such file or directory"'
      count: 10
  once, and now in a planned reboot:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap"', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
