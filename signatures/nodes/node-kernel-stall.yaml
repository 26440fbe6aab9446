title: The kernel on {node} reports hung tasks or soft lockups
severity: critical
role: cause
summary: >-
  Node {node} is unhealthy and its kernel log shows tasks blocked for minutes or a CPU that stopped
  scheduling. Blocked tasks point to stalled storage; soft lockups to a kernel bug or a hypervisor
  that starves the VM.
remedy: >-
  Check that the times fit the outage, and read the call trace for the driver or filesystem
  involved. Check the storage back end and CPU steal, then reboot the node.
commands:
  - why: Read the kernel log with times
    run: ssh core@{node} sudo dmesg -T --level=emerg,alert,crit,err,warn
references:
  - https://github.com/torvalds/linux/blob/master/kernel/hung_task.c
  - https://github.com/torvalds/linux/blob/master/kernel/watchdog.c
match:
  - log: dmesg
    regex: 'blocked for more than \d+ seconds|BUG: soft lockup'
    bind: {node: self.node}
  - {failing: 'Node/{node}'}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  hung:
    - {log: dmesg, node: worker-0, line: 'INFO: task crio:2211 blocked for more than 122 seconds.'}
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  recovered:
    - {log: dmesg, node: worker-0, line: 'INFO: task crio:2211 blocked for more than 122 seconds.'}
    - {object: Node/worker-0, condition: Ready=True}
