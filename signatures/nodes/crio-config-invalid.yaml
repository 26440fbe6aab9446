title: CRI-O on {node} exits on an invalid configuration
severity: critical
role: cause
summary: >-
  CRI-O on {node} stops at start-up, and the kubelet cannot run without it: {error}. A drop-in under
  /etc/crio/crio.conf.d, registries.conf or storage.conf is malformed, or names a runtime or path
  that the node lacks.
remedy: >-
  Correct the ContainerRuntimeConfig, image configuration, mirror set or MachineConfig that writes
  the file. Mend the file over SSH as well, since a node without CRI-O cannot receive the fix.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u crio -n 100
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
  - https://github.com/openshift/machine-config-operator/pull/1707
match:
  - any:
      - log: journal/crio
        regex: 'level=fatal msg=\W+(?<error>(?:validating \w+ config|config validation|unable to decode configuration|invalid registries|.{0,80}loading registries configuration).{0,200})'
        minutes: 3
        where: >-
          !objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status == 'True' && c.?lastTransitionTime.hasValue() && now -
          epoch(c.lastTransitionTime) < 600))
        bind: {node: self.node}
      - log: journal/crio
        regex: 'level=fatal msg=\W+(?<error>(?:validating \w+ config|config validation|unable to decode configuration|invalid registries|.{0,80}loading registries configuration).{0,200})'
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
    - log: journal/crio
      line: 'level=fatal msg="validating runtime config: invalid registries: loading registries configuration /etc/containers/registries.conf: conflicting blocked setting"'
      count: 10
  once, and the node is down:
    - log: journal/crio
      node: worker-0
      line: 'level=fatal msg="validating runtime config: invalid registries: loading registries configuration /etc/containers/registries.conf: conflicting blocked setting"'
      age: 30m
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  mended since:
    - log: journal/crio
      node: worker-0
      line: 'level=fatal msg="validating runtime config: invalid registries: loading registries configuration /etc/containers/registries.conf: conflicting blocked setting"'
      count: 10
      age: 30m
    - {object: Node/worker-0, condition: Ready=True}
  once, and now in a planned reboot:
    - {log: journal/crio, node: worker-0, line: 'level=fatal msg="validating runtime config: invalid registries: loading registries configuration /etc/containers/registries.conf: conflicting blocked setting"', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
  failed at boot and runs now:
    - {log: journal/crio, node: worker-0, line: 'level=fatal msg="validating runtime config: invalid registries: loading registries configuration /etc/containers/registries.conf: conflicting blocked setting"', age: 4m, count: 8}
    - {object: Node/worker-0, condition: Ready=True, age: 3m}
