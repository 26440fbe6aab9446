title: 'Node {node} is not ready: it has no CNI configuration'
severity: critical
role: symptom
summary: >-
  The kubelet on {node} runs but reports NetworkPluginNotReady. Multus writes the CNI configuration
  file only once the OVN-Kubernetes or SDN pod on that node is up, so the reason lies in those pods.
  Until then only host-network pods start there.
remedy: >-
  Find the network pod on the node that is missing or not ready, and read its log. If there is none,
  check the network operator.
commands:
  - why: List the pods on the node
    run: oc get pods -A -o wide --field-selector spec.nodeName={node}
  - {why: Collect the network operator and its pods, run: oc adm inspect clusteroperator/network}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
match:
  - any:
      - object: Node
        condition: Ready=False
        regex: (?:no CNI configuration file|NetworkPluginNotReady)
        for: 5m
        where: >-
          !(self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working' &&
          self.?status.conditions.orValue([]).exists(c, c.type == 'Ready' && c.?lastTransitionTime.hasValue() &&
          now - epoch(c.lastTransitionTime) < 1200))
        bind: {node: self.metadata.name}
      - failing: ClusterOperator
        regex: node "(?<node>[^"]+)" not ready since [^"]*(?:no CNI configuration file|NetworkPluginNotReady)
subject: Node/{node}
fires:
  no configuration:
    - object: Node/worker-0
      condition: Ready=False
      reason: KubeletNotReady
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
  known only from an operator:
    - object: ClusterOperator/etcd
      condition: Degraded=True
      message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-01-15 11:00:00 +0000 UTC because KubeletNotReady (container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?)'
  a planned reboot that does not end:
    - {object: Node/worker-0, condition: Ready=False, message: NetworkPluginNotReady, age: 40m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
quiet:
  node just booted:
    - object: Node/worker-0
      condition: Ready=False
      reason: KubeletNotReady
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
      age: 1m
  a slow planned reboot:
    - {object: Node/worker-0, condition: Ready=False, message: NetworkPluginNotReady, age: 12m, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
