title: A network interface on {node} has errors on over 1% of its packets
severity: warning
role: cause
summary: >-
  A NIC on {node} reports receive or transmit errors. The packet loss shows up as retransmissions,
  slow requests and timeouts.
remedy: >-
  Check the cable, the switch port, the ring buffer sizes and that both ends agree on the MTU.
commands:
  - {why: See the counters, run: 'oc debug node/{node} -- chroot /host ip -s -s link'}
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/node-exporter/prometheus-rule.yaml
match:
  - alert: [NodeNetworkReceiveErrs, NodeNetworkTransmitErrs]
    bind:
      node: self.?labels.instance.orValue('NODE')
fires:
  firing:
    - {alert: NodeNetworkReceiveErrs, with: {instance: worker-0}}
quiet:
  another alert:
    - {alert: Watchdog}
