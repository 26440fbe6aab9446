title: Node {node} rebooted outside a machine config update
severity: warning
role: cause
summary: >-
  Node {node} came back with a new boot id in the last half hour, and the machine config daemon did
  not ask for that. Unless someone restarted it, suspect a kernel panic, a watchdog, fencing, or the
  hypervisor.
remedy: >-
  Read the end of the previous boot: a clean shutdown names who asked, and an abrupt end means a
  crash or power loss. Check /var/crash and the BMC or cloud event log.
commands:
  - why: Read the end of the previous boot
    run: oc debug node/{node} -- chroot /host journalctl -b -1 -n 100
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
match:
  - event: Rebooted
    within: 30m
    where: '!cluster.installing && !cluster.updating'
    bind: {node: self.involvedObject.name, boot: "self.?message.orValue('')"}
  - object: Node/{node}
    for: 2h
    where: >-
      self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
      'Working'
  - not:
      event: [Reboot, Drain, Cordon, OSUpdateStaged, NodeDone, NodeNotSchedulable]
      about: Node/{node}
      within: 3h
  # One reboot that left nothing broken is history, and often an administrator's.
  - any:
      - {event: Rebooted, about: 'Node/{node}', within: 3h, where: "self.?message.orValue('') != vars.boot"}
      - {failing: 'Node/{node}'}
      - {failing: Pod, where: "self.?spec.nodeName.orValue('') == vars.node"}
      - {failing: ClusterOperator, condition: [Degraded=True, Available=False]}
subject: Node/{node}
fires:
  no update:
    - event: Rebooted
      about: Node/worker-0
      message: 'Node worker-0 has been rebooted, boot id: 1a2b'
      age: 10m
    - {object: Node/worker-0, condition: Ready=True, age: 48h}
    - {event: Rebooted, about: Node/worker-0, message: 'Node worker-0 has been rebooted, boot id: 9f8e', age: 90m}
quiet:
  planned:
    - event: Rebooted
      about: Node/worker-0
      message: 'Node worker-0 has been rebooted, boot id: 1a2b'
      age: 10m
    - {object: Node/worker-0, condition: Ready=True, age: 48h}
    - event: Reboot
      about: Node/worker-0
      type: Normal
      message: Node will reboot into config rendered-worker-b
      age: 15m
  once, and all is well:
    - {event: Rebooted, about: Node/worker-0, message: 'Node worker-0 has been rebooted, boot id: 1a2b', age: 10m}
    - {object: Node/worker-0, condition: Ready=True, age: 48h}
