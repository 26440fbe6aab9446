title: The connection tracking table on {node} is full or nearly so
severity: warning
role: cause
summary: >-
  The nf_conntrack table of {node} is near its limit. Once full, the kernel drops the packets of new
  connections, which shows as random timeouts in DNS, probes and routes.
remedy: >-
  Find the workload that opens so many connections. If the load is legitimate, raise
  net.netfilter.nf_conntrack_max with a Tuned profile.
commands:
  - why: Compare use with the limit
    run: oc debug node/{node} -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/node-exporter/prometheus-rule.yaml
  - https://github.com/kubernetes/kubernetes/issues/71261
match:
  - any:
      - alert: NodeHighNumberConntrackEntriesUsed
        bind: {node: "self.?labels.instance.orValue(self.?labels.node.orValue('NODE'))"}
      - log: dmesg
        regex: 'nf_conntrack: table full'
        where: >-
          objects['Node'].exists(n, n.metadata.name == self.node && n.?status.conditions.orValue([]).exists(c,
          c.type == 'Ready' && c.status != 'True' && (!c.?lastTransitionTime.hasValue() || now -
          epoch(c.lastTransitionTime) >=
          (n.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working' ? 1200 :
          180))))
        bind: {node: self.node}
fires:
  alert:
    - {alert: NodeHighNumberConntrackEntriesUsed, with: {instance: worker-0}}
  drops:
    - {log: dmesg, node: worker-0, line: 'nf_conntrack: nf_conntrack: table full, dropping packet'}
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
quiet:
  an old burst:
    - {log: dmesg, node: worker-0, line: 'nf_conntrack: nf_conntrack: table full, dropping packet'}
    - {object: Node/worker-0, condition: Ready=True}
  once, and now in a planned reboot:
    - {log: dmesg, node: worker-0, line: 'nf_conntrack: nf_conntrack: table full, dropping packet', age: 40m}
    - {object: Node/worker-0, condition: Ready=Unknown, age: 8m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
