title: 'systemd cannot start the kubelet on {node}: {error}'
severity: critical
role: cause
summary: >-
  The kubelet unit on {node} fails before the kubelet runs ({error}). Its binary or environment file
  is missing, or SELinux denies it because a locally modified policy was not updated with the
  operating system.
remedy: >-
  Check that the files named in the unit exist, and look for SELinux denials. If the policy was
  modified on the node, restore the one shipped in /usr/etc/selinux.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u kubelet -n 100
  - {why: Look for denials, run: 'ssh core@{node} sudo ausearch -m avc -ts boot'}
  - {why: List local changes under /etc, run: 'ssh core@{node} sudo ostree admin config-diff'}
references:
  - https://github.com/okd-project/okd/issues/1270
  - https://github.com/okd-project/okd/issues/1615
  - https://github.com/okd-project/okd/issues/682
  - https://github.com/okd-project/okd/issues/229
match:
  - any:
      - log: journal/kubelet
        regex: 'kubelet\.service: (?<error>Failed (?:to (?:locate executable|execute|load environment files)|at step EXEC).{0,120})'
        minutes: 3
        where: >-
          !objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status == 'True' && c.?lastTransitionTime.hasValue() && now -
          epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/kubelet
        regex: 'kubelet\.service: (?<error>Failed (?:to (?:locate executable|execute|load environment files)|at step EXEC).{0,120})'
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
      line: 'kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: Permission denied'
      count: 10
  once, and the node is down:
    - log: journal/kubelet
      node: worker-0
      line: 'kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: Permission denied'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/kubelet
      node: worker-0
      line: 'kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: Permission denied'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  once, and now in a planned reboot:
    - {log: journal/kubelet, node: worker-0, line: 'kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: Permission denied', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/kubelet, node: worker-0, line: 'kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: Permission denied', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
