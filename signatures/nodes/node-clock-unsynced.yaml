title: Node clocks are not synchronised with NTP
severity: warning
role: cause
summary: >-
  The clock of {node} is not synchronising or is over 50 ms off. As it drifts, new certificates and
  tokens look not yet valid, leases expire early and etcd reports clock differences.
remedy: >-
  Check that chronyd reaches its servers on UDP port 123. In a restricted network, point
  /etc/chrony.conf at an internal server with a MachineConfig.
commands:
  - {why: Check the time sources, run: 'oc debug node/{node} -- chroot /host chronyc -n sources'}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md
match:
  - alert: [NodeClockNotSynchronising, NodeClockSkewDetected]
    bind: {node: "self.?labels.instance.orValue(self.?labels.node.orValue('NODE'))"}
fires:
  no source:
    - {alert: NodeClockNotSynchronising, with: {instance: worker-0}}
quiet:
  other alert:
    - {alert: Watchdog}
