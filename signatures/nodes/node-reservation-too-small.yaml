title: System daemons use more memory than is reserved for them
severity: info
role: risk
summary: >-
  On {node} the kubelet, CRI-O and other host services use over 95% of systemReserved. The scheduler
  hands that memory to pods too, so the node can run out of memory before any eviction.
remedy: >-
  Set autoSizingReserved: true, or a larger systemReserved, in a KubeletConfig for the pool. The
  change reboots its nodes.
commands:
  - {why: See the reservation, run: 'oc debug node/{node} -- chroot /host cat /etc/node-sizing.env'}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/SystemMemoryExceedsReservation.md
match:
  - {alert: SystemMemoryExceedsReservation, bind: {node: "self.?labels.node.orValue('a node')"}}
fires:
  alert:
    - {alert: SystemMemoryExceedsReservation, with: {node: worker-0}}
quiet:
  other alert:
    - {alert: Watchdog}
