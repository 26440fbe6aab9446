title: Open vSwitch on {node} stalls for seconds at a time
severity: warning
role: symptom
summary: >-
  ovs-vswitchd repeatedly goes 5 seconds or more without running its main loop. New connections and
  pod setup wait meanwhile. The usual reason is CPU or memory pressure on the node or its
  hypervisor.
remedy: >-
  Find what loads the node, and reserve more CPU and memory for system services.
commands:
  - {why: See the load, run: 'oc debug node/{node} -- chroot /host top -b -n 1'}
references: ['https://github.com/openvswitch/ovs/blob/main/lib/timeval.c']
match:
  - log: journal/ovs-vswitchd
    regex: Unreasonably long (?:[5-9]\d{3}|\d{5,})ms poll interval
    minutes: 3
    bind:
      node: self.node
fires:
  long stalls:
    - log: journal/ovs-vswitchd
      line: 2025-01-15T11:58:00.000Z|00412|timeval|WARN|Unreasonably long 12040ms poll interval (10ms user, 80ms system)
      count: 10
quiet:
  short stalls:
    - log: journal/ovs-vswitchd
      line: 2025-01-15T11:58:00.000Z|00412|timeval|WARN|Unreasonably long 1204ms poll interval (10ms user, 80ms system)
      count: 10
