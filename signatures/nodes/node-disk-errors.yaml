title: A disk or filesystem on {node} is failing with I/O errors or corruption
severity: critical
role: cause
summary: >-
  Node {node} is unhealthy and its kernel reports I/O errors or filesystem corruption on {device}.
  After such errors XFS shuts the filesystem down, and everything that writes to it fails.
remedy: >-
  Check whether {device} is the system disk, and check the disk or its storage path. Repair the
  filesystem offline or replace the node.
commands:
  - why: Read the kernel log with times
    run: ssh core@{node} sudo dmesg -T --level=emerg,alert,crit,err,warn
  - {why: See what the device holds, run: 'ssh core@{node} lsblk'}
references:
  - https://github.com/coreos/fedora-coreos-tracker/issues/784
  - https://github.com/kubernetes/node-problem-detector/pull/845
  - https://github.com/xcat2/xcat-core/issues/1175
match:
  - any:
      - log: dmesg
        regex: 'XFS \((?<device>[\w-]+)\): .*(?:Corruption of in-memory data|Metadata corruption detected|Shutting down filesystem)'
        bind: {node: self.node}
      - log: dmesg
        regex: 'I/O error, dev (?<device>(?:sd|vd|xvd|nvme)\w+)'
        at_least: 3
        bind: {node: self.node}
  - {failing: 'Node/{node}'}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  corrupt:
    - log: dmesg
      node: worker-0
      line: 'XFS (vda4): Corruption of in-memory data detected.  Shutting down filesystem'
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  empty drive:
    - {log: dmesg, node: worker-0, line: 'I/O error, dev sr0, sector 0', count: 5}
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
