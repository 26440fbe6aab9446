title: ovs-configuration failed to create the br-ex bridge on {node}
severity: critical
role: cause
summary: >-
  configure-ovs could not move the primary interface into br-ex at boot. OVN-Kubernetes needs that
  bridge, so the node has no pod network. Common reasons are no default route, a late DHCP lease, or
  a bond or VLAN profile that does not come up.
remedy: >-
  Read the first ERROR in the journal of the unit, correct the NetworkManager profile, and reboot
  the node.
commands:
  - why: Read the journal
    run: oc debug node/{node} -- chroot /host journalctl -b -u ovs-configuration
  - why: List the profiles
    run: oc debug node/{node} -- chroot /host nmcli connection show
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/configure-ovs-network.yaml
match:
  - log: journal/ovs-configuration
    regex: 'configure-ovs exited with error: [1-9]'
    within: 24h
    bind:
      node: self.node
  - any:
      - failing: Node
        bind:
          node: self.metadata.name
        condition: Ready=False
      - failing: Node
        bind:
          node: self.metadata.name
        condition: Ready=Unknown
      - failing: Pod
        namespace: openshift-ovn-kubernetes
        bind:
          node: self.?spec.nodeName.orValue('NODE')
  - log: journal/ovs-configuration
    regex: 'ERROR: (?:Unable to find default gateway|Cannot bring up|cannot find connection for)'
    within: 24h
    bind:
      node: self.node
    optional: true
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  node not ready:
    - log: journal/ovs-configuration
      line: 'ERROR: configure-ovs exited with error: 1'
      age: 40m
    - {object: Node/master-0, condition: Ready=False}
quiet:
  a later boot worked:
    - log: journal/ovs-configuration
      line: 'ERROR: configure-ovs exited with error: 1'
      age: 40m
    - {object: Node/master-0, condition: Ready=True}
