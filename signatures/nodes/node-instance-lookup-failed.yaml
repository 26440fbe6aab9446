title: The cloud controller manager cannot match nodes to their instances
severity: critical
role: cause
summary: >-
  The cloud controller manager fails with "{error}", so {node} keeps the uninitialized taint and
  gets no pods. The node name or UUID fits no instance or several, or the instance has no address in
  the configured network.
remedy: >-
  Make the host name match the instance and keep VM names unique. On vSphere also check that VMware
  Tools reports an address, and the datacenter and network subnets in cloud-provider-config.
commands:
  - why: Collect the cloud controller logs
    run: oc adm inspect ns/openshift-cloud-controller-manager
  - why: Compare the identifiers
    run: oc get node {node} -o jsonpath='{.spec.providerID} {.status.nodeInfo.systemUUID}'
references:
  - https://github.com/kubernetes/cloud-provider-vsphere/issues/450
  - https://github.com/red-hat-storage/ocs-ci/pull/14592
match:
  - log: pod/openshift-cloud-controller-manager/cloud-controller-manager
    regex: (?<error>unable to find suitable IP address|Multiple VMs found|No VM found|VM not found|instance not found)
    within: 30m
  - object: Node
    field: spec.taints[].key
    regex: 'node\.cloudprovider\.kubernetes\.io/uninitialized'
    for: 10m
    bind: {node: self.metadata.name}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  no address:
    - object: Node/worker-0
      with:
        spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]}
    - log: pod/openshift-cloud-controller-manager/cloud-controller-manager
      line: 'E0115 node_controller.go:370] failed to initialize node worker-0 at cloudprovider: failed to get instance ID from cloud provider: unable to find suitable IP address for node worker-0'
quiet:
  since initialized:
    - {object: Node/worker-0, condition: Ready=True}
    - log: pod/openshift-cloud-controller-manager/cloud-controller-manager
      line: 'E0115 node_controller.go:370] failed to initialize node worker-0 at cloudprovider: failed to get instance ID from cloud provider: unable to find suitable IP address for node worker-0'
