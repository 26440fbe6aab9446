title: The vSphere CSI operator cannot match node {node} to a virtual machine
severity: critical
role: cause
summary: >-
  Node {node} has no vSphere provider ID, or vCenter has no virtual machine with its UUID in the configured
  datacenters. The VM was moved or recreated, the account cannot see it, or the node is not on vSphere.
remedy: >-
  Give the vCenter account access to the VM and list its datacenter in the cloud provider config. Register
  a node with a wrong provider ID again.
commands:
  - why: Read the conditions
    run: oc get clusteroperator storage -o yaml
  - why: Show the provider IDs
    run: oc get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/main/pkg/operator/vspherecontroller/checks/check_nodes.go
match:
  - any:
      - object: ClusterOperator/storage
        condition: Degraded=True
        regex: to find VM (?<node>\S+) by UUID
      - object: ClusterOperator/storage
        condition: Degraded=True
        regex: node (?<node>\S+) is not a vSphere node
at_fault: Node/{node}
explains:
  - Storage/cluster
  - ClusterCSIDriver/csi.vsphere.vmware.com
fires:
  failing now:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'VMwareVSphereOperatorCheckDegraded: unable to find VM worker-0 by UUID 4210-ab12'
quiet:
  healthy:
    - object: ClusterOperator/storage
      condition: Degraded=False
      message: All is well
