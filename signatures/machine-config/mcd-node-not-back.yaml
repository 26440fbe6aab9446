title: Node {node} did not come back from the reboot into {config}
severity: critical
role: symptom
summary: >-
  Node {node} was drained for a machine config update and its kubelet has been silent for over 20
  minutes. The new config or operating system most likely broke booting, the network, CRI-O or the
  kubelet. The pool waits for it.
remedy: >-
  Open the console of the machine and look for failed units. Pause the pool if more nodes could
  follow; the previous boot entry brings the old system back.
commands:
  - {why: List failed units, run: 'ssh core@{node} systemctl --failed'}
  - {why: Read the boot journal, run: 'ssh core@{node} sudo journalctl -b -p warning'}
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/okd-project/okd/issues/1679
  - https://github.com/okd-project/okd/issues/1615
match:
  - object: Node
    condition: Ready=Unknown
    for: 20m
    where: >-
      self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') ==
      'Working' && self.?spec.unschedulable.orValue(false)
    bind:
      node: self.metadata.name
      config: self.?metadata.annotations[?'machineconfiguration.openshift.io/desiredConfig'].orValue('its new config')
explains: ['Node/{node}', ClusterOperator/machine-config]
fires:
  gone:
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Working
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2b
        spec: {unschedulable: true}
quiet:
  still rebooting:
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
      age: 6m
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Working
            machineconfiguration.openshift.io/desiredConfig: rendered-worker-2b
        spec: {unschedulable: true}
