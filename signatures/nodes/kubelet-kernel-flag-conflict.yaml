title: The kubelet on {node} exits because sysctl {flag} was changed
severity: critical
role: cause
summary: >-
  The kubelet protects kernel defaults and refuses to start with "invalid kernel flag: {flag}". A
  Tuned profile, MachineConfig or file in /etc/sysctl.d sets it to a value other than {expected}.
remedy: Remove the override, set {flag} back to {expected} and restart the kubelet.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u kubelet -n 100
  - why: Find the override
    run: ssh core@{node} sudo grep -r -e vm. -e kernel. /etc/sysctl.conf /etc/sysctl.d
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/cm/container_manager_linux.go
match:
  - any:
      - log: journal/kubelet
        regex: 'invalid kernel flag: (?<flag>[\w/.]+), expected value: (?<expected>\d+)'
        minutes: 3
        where: >-
          !objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status == 'True' && c.?lastTransitionTime.hasValue() && now -
          epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/kubelet
        regex: 'invalid kernel flag: (?<flag>[\w/.]+), expected value: (?<expected>\d+)'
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
      line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
      count: 10
  once, and the node is down:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/kubelet
      node: worker-0
      line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  once, and now in a planned reboot:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/kubelet, node: worker-0, line: 'E0115 kubelet.go:1500] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
