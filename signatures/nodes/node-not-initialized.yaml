title: 'Nodes keep the uninitialized taint: the cloud controller manager has not set them up'
severity: critical
role: symptom
summary: >-
  Node {node} still has the taint node.cloudprovider.kubernetes.io/uninitialized, so almost nothing
  is scheduled on it. The cloud controller manager removes it after it finds the instance; it is not
  running, cannot reach the cloud API, or cannot match the node to an instance.
remedy: >-
  Read the cloud controller manager log for the node name, and check cloud-provider-config and its
  credentials. Do not remove the taint by hand: the node would lack its provider id and addresses.
commands:
  - why: Collect the cloud controller logs
    run: oc adm inspect ns/openshift-cloud-controller-manager
references:
  - https://github.com/kubernetes/cloud-provider-vsphere/issues/450
match:
  - object: Node
    field: spec.taints[].key
    regex: 'node\.cloudprovider\.kubernetes\.io/uninitialized'
    for: 10m
    bind: {node: self.metadata.name}
explains: ['Node/{node}']
fires:
  tainted:
    - object: Node/worker-0
      with:
        spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]}
quiet:
  just joined:
    - object: Node/worker-0
      with:
        spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]}
      age: 2m
