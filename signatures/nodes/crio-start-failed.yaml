title: 'CRI-O on {node} exits with a fatal error: {error}'
severity: critical
role: cause
summary: >-
  CRI-O on {node} stops with a fatal error, so the kubelet has no runtime and the node cannot run
  pods. It says: {error}.
remedy: >-
  Mend what the message names over SSH and start CRI-O again. Errors about layers or the graph
  driver call for wiping its storage.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u crio -n 100
  - {why: See the unit state, run: 'ssh core@{node} systemctl status crio crio-wipe'}
references:
  - https://github.com/cri-o/cri-o/blob/main/cmd/crio/main.go
match:
  - any:
      - log: journal/crio
        regex: 'level=fatal msg=\W+(?<error>[^"]{1,140})'
        minutes: 3
        where: >-
          !vars.error.matches('(?i)validating|config validation|decode configuration|registries') &&
          !objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status == 'True' && c.?lastTransitionTime.hasValue() && now -
          epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/crio
        regex: 'level=fatal msg=\W+(?<error>[^"]{1,140})'
        within: 1h
        where: >-
          !vars.error.matches('(?i)validating|config validation|decode configuration|registries') &&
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
    - log: journal/crio
      line: 'level=fatal msg="Failed to listen: listen unix /var/run/crio/crio.sock: bind: read-only file system"'
      count: 10
  once, and the node is down:
    - log: journal/crio
      node: worker-0
      line: 'level=fatal msg="Failed to listen: listen unix /var/run/crio/crio.sock: bind: read-only file system"'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/crio
      node: worker-0
      line: 'level=fatal msg="Failed to listen: listen unix /var/run/crio/crio.sock: bind: read-only file system"'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  another failure:
    - log: journal/crio
      line: 'level=fatal msg="validating runtime config: invalid runtime_path"'
      count: 10
  once, and now in a planned reboot:
    - {log: journal/crio, node: worker-0, line: 'level=fatal msg="Failed to listen: listen unix /var/run/crio/crio.sock: bind: read-only file system"', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/crio, node: worker-0, line: 'level=fatal msg="Failed to listen: listen unix /var/run/crio/crio.sock: bind: read-only file system"', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
