title: A network interface on {node} keeps going up and down
severity: warning
role: cause
summary: >-
  The link of a NIC on {node} is flapping. Each drop interrupts kubelet heartbeats and the traffic
  of every pod on the node.
remedy: >-
  Check the cable, transceiver, switch port and NIC driver.
commands:
  - why: Read the link changes
    run: oc debug node/{node} -- chroot /host journalctl -k -g link
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/cluster-monitoring-operator/prometheus-rule.yaml
match:
  - alert: NodeNetworkInterfaceFlapping
    bind:
      node: self.?labels.instance.orValue('NODE')
fires:
  firing:
    - {alert: NodeNetworkInterfaceFlapping, with: {instance: worker-0}}
quiet:
  another alert:
    - {alert: Watchdog}
