title: The kubelet on {node} exits on a stale or corrupt checkpoint file
severity: critical
role: cause
summary: >-
  The kubelet on {node} "could not restore state from checkpoint". The CPU or memory manager state
  under /var/lib/kubelet was written for another policy, CPU set or memory size, or was cut short by
  a crash.
remedy: >-
  Delete the checkpoint file that the message names, and restart the kubelet. Pods with pinned CPUs
  or memory must be restarted afterwards.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u kubelet -n 100
  - {why: List the state files, run: 'ssh core@{node} sudo ls -l /var/lib/kubelet'}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/cpumanager/state/state_checkpoint.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/memorymanager/state/state_checkpoint.go
match:
  - any:
      - log: journal/kubelet
        regex: could not restore state from checkpoint|the expected machine state is different from the real one
        minutes: 3
        where: >-
          !objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status == 'True' && c.?lastTransitionTime.hasValue() && now -
          epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/kubelet
        regex: could not restore state from checkpoint|the expected machine state is different from the real one
        within: 1h
        where: >-
          objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status != 'True' && (!c.?lastTransitionTime.hasValue() || now -
          epoch(c.lastTransitionTime) >=
          (n.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working' ? 1200 :
          180))))
        bind: {node: self.node}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  restart loop:
    - log: journal/kubelet
      line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted"'
      count: 10
  once, and the node is down:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted"'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted"'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  once, and now in a planned reboot:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted"', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted"', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
