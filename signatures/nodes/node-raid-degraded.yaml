title: A software RAID array on {node} has lost a disk
severity: warning
role: risk
summary: An md array on {node} runs degraded. One more disk failure can lose its data.
remedy: Replace the failed disk and add it back to the array.
commands:
  - {why: See the arrays, run: 'oc debug node/{node} -- chroot /host cat /proc/mdstat'}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeRAIDDegraded.md
match:
  - alert: [NodeRAIDDegraded, NodeRAIDDiskFailure]
    bind: {node: "self.?labels.instance.orValue(self.?labels.node.orValue('NODE'))"}
fires:
  degraded:
    - {alert: NodeRAIDDegraded, with: {instance: worker-0}}
quiet:
  other alert:
    - {alert: Watchdog}
