title: The ovnkube-node pod is down on the Ready node {node}
severity: critical
role: symptom
summary: >-
  The node is Ready but its ovnkube-node pod is not. New pods there get no network, and service and
  policy changes are not programmed. Host-network pods keep working.
remedy: >-
  Read the last errors of the failing container. Cordon the node if pods keep landing on it.
commands:
  - {why: Read its logs, run: 'oc -n {namespace} logs {name} --all-containers --tail=50'}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md
match:
  - failing: Pod/ovnkube-node-*
    namespace: openshift-ovn-kubernetes
    bind:
      node: self.?spec.nodeName.orValue('NODE')
  - {object: 'Node/{node}', condition: Ready=True}
explains: [ClusterOperator/network]
fires:
  node is up:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - {object: Node/worker-0, condition: Ready=True}
quiet:
  node is down:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - {object: Node/worker-0, condition: Ready=Unknown}
