title: The kubelet on {node} exits on an invalid configuration or flag
severity: critical
role: cause
summary: >-
  The kubelet on {node} rejects its settings and exits: {error}. A KubeletConfig, or a MachineConfig
  that replaces kubelet.conf or the unit, holds a value that this kubelet does not accept.
remedy: >-
  Correct or delete that KubeletConfig or MachineConfig, and pause the pool so that no more nodes
  get it. A node without a kubelet cannot receive the fix: mend the file over SSH or replace the
  node.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u kubelet -n 100
  - {why: List the kubelet settings, run: oc get kubeletconfigs -o yaml}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubelet/app/server.go
match:
  - any:
      - log: journal/kubelet
        regex: (?<error>(?:failed to load kubelet config file|failed to validate kubelet (?:configuration|flags)|failed to parse kubelet flag|invalid Node Allocatable configuration|failed to set feature gates).{0,200})
        minutes: 3
        where: >-
          !objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status == 'True' && c.?lastTransitionTime.hasValue() && now -
          epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/kubelet
        regex: (?<error>(?:failed to load kubelet config file|failed to validate kubelet (?:configuration|flags)|failed to parse kubelet flag|invalid Node Allocatable configuration|failed to set feature gates).{0,200})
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
      line: 'E0115 run.go:74] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent 90 must be less than imageGCHighThresholdPercent 80"'
      count: 10
  once, and the node is down:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 run.go:74] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent 90 must be less than imageGCHighThresholdPercent 80"'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 run.go:74] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent 90 must be less than imageGCHighThresholdPercent 80"'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  once, and now in a planned reboot:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 run.go:74] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent 90 must be less than imageGCHighThresholdPercent 80"', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 run.go:74] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: imageGCLowThresholdPercent 90 must be less than imageGCHighThresholdPercent 80"', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
