title: An old vCenter, ESXi or VM hardware version blocks the next minor update
severity: info
role: risk
summary: >-
  The vSphere CSI driver needs a newer platform: {detail}
remedy: >-
  Update vCenter and the ESXi hosts, and raise the hardware version of the node VMs and their template.
commands:
  - why: Read the conditions
    run: oc get clusteroperator storage -o yaml
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/main/pkg/operator/vspherecontroller/checks/check_nodes.go
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/main/pkg/operator/vspherecontroller/checks/check_vcenter.go
match:
  - object: ClusterOperator/storage
    condition: Upgradeable=False
    regex: (?<detail>(?:node \S+ has hardware version|host \S+ is on ESXI version|found older vcenter version).{0,140})
fires:
  failing now:
    - object: ClusterOperator/storage
      condition: Upgradeable=False
      message: node worker-0 has hardware version vmx-13, which is below the minimum required version 15
quiet:
  healthy:
    - object: ClusterOperator/storage
      condition: Degraded=False
      message: All is well
