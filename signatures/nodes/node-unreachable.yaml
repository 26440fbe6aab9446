title: The kubelet on {node} stopped posting node status
severity: critical
role: symptom
summary: >-
  Node {node} is NotReady because the API server no longer hears from its kubelet. The machine is
  off or hung, the kubelet is not running, or it cannot reach or authenticate to api-int on port
  6443. A gather cannot collect logs from such a node.
remedy: >-
  Check the power state and console of the machine, then read the kubelet and CRI-O journals over
  SSH. If many nodes dropped out together, look at the api-int load balancer, DNS and pending
  certificate requests first.
commands:
  - why: Read the journal over SSH, since oc needs a running kubelet
    run: ssh core@{node} sudo journalctl -b -u kubelet -u crio -n 100
  - {why: Look for a certificate request from the node, run: oc get csr}
  - why: See the state of its machine
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md
match:
  - any:
      - object: Node
        condition: Ready=Unknown
        regex: Kubelet (?:stopped posting|never posted) node status
        for: 5m
        where: >-
          !(self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working' &&
          self.?status.conditions.orValue([]).exists(c, c.type == 'Ready' && c.?lastTransitionTime.hasValue() &&
          now - epoch(c.lastTransitionTime) < 1200))
        bind: {node: self.metadata.name}
      - failing: ClusterOperator
        regex: node "(?<node>[^"]+)" not ready since [^"]*Kubelet (?:stopped posting|never posted) node status
subject: Node/{node}
fires:
  silent kubelet:
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
  known only from an operator:
    - object: ClusterOperator/etcd
      condition: Degraded=True
      message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-01-15 11:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
  a planned reboot that does not end:
    - {object: Node/worker-0, condition: Ready=Unknown, message: Kubelet stopped posting node status., age: 40m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
quiet:
  a reboot just began:
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
      age: 1m
  a slow planned reboot:
    - {object: Node/worker-0, condition: Ready=Unknown, message: Kubelet stopped posting node status., age: 12m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
