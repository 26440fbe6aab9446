title: A network bond on {node} has lost a member link
severity: warning
role: cause
summary: >-
  A bonded interface on {node} runs with fewer active links than configured. It has less bandwidth
  and may not survive another failure.
remedy: >-
  Find the member that is down, and check its cable, switch port and LACP settings.
commands:
  - why: See the bond members
    run: oc debug node/{node} -- chroot /host grep -r . /proc/net/bonding
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/node-exporter/prometheus-rule.yaml
match:
  - alert: NodeBondingDegraded
    bind:
      node: self.?labels.instance.orValue('NODE')
fires:
  firing:
    - {alert: NodeBondingDegraded, with: {instance: worker-0}}
quiet:
  another alert:
    - {alert: Watchdog}
