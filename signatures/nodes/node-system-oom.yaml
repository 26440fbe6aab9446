title: Node {node} ran out of memory and the kernel killed processes
severity: warning
role: cause
summary: >-
  The kernel OOM killer ran for the whole of {node} (SystemOOM), not for one container at its limit.
  Memory was used up faster than the kubelet could evict, which also stalls the kubelet and CRI-O.
remedy: >-
  Set memory requests and limits on the pods that grow, and reserve more memory for the system with
  a KubeletConfig. Add memory if the node is simply too small.
commands:
  - {why: 'See the conditions, events and load', run: 'oc describe node {node}'}
  - why: See what was killed
    run: oc debug node/{node} -- chroot /host journalctl -k --grep oom-kill
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/oom/oom_watcher_linux.go
match:
  - {event: SystemOOM, within: 30m, bind: {node: self.involvedObject.name}}
  # The kubelet also reports some kills at a container's own limit as SystemOOM.
  - any:
      - {event: SystemOOM, about: 'Node/{node}', within: 30m, at_least: 3}
      - {log: dmesg, regex: constraint=CONSTRAINT_NONE, bind: {node: self.node}}
      - {failing: 'Node/{node}'}
      - {failing: Pod, where: "self.?spec.nodeName.orValue('') == vars.node"}
subject: Node/{node}
fires:
  recent:
    - event: SystemOOM
      about: Node/worker-0
      message: 'System OOM encountered, victim process: java, pid: 4242'
      count: 3
  once, and the node is down:
    - {event: SystemOOM, about: Node/worker-0, message: 'System OOM encountered, victim process: java, pid: 4242'}
    - {object: Node/worker-0, condition: Ready=Unknown}
quiet:
  hours ago:
    - event: SystemOOM
      about: Node/worker-0
      message: 'System OOM encountered, victim process: java, pid: 4242'
      age: 2h
  one kill and no harm:
    - {event: SystemOOM, about: Node/worker-0, message: 'System OOM encountered, victim process: java, pid: 4242'}
    - {object: Node/worker-0, condition: Ready=True}
