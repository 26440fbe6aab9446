title: A node cannot find an attached vSphere disk, probably because disk.EnableUUID is off
severity: critical
role: cause
summary: >-
  The disk is attached to the virtual machine, but the CSI driver finds no device with its serial
  number. A guest sees serial numbers only when the machine has disk.EnableUUID set to TRUE.
remedy: Set disk.EnableUUID to TRUE in the advanced parameters of each node's virtual machine, which must be powered off for it.
commands:
  - {why: See where the pod runs, run: 'oc -n {namespace} get pod {name} -o wide'}
  - {why: See that the volume is attached, run: oc get volumeattachments}
references:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/master/pkg/csi/service/osutils/linux_os_utils.go
match:
  - failing: Pod
    regex: 'disk: [0-9a-f]{32} not attached to node'
  - {object: Infrastructure/cluster, field: status.platform, optional: true}
fires:
  no serial number:
    - &pod {object: Pod/db-0, namespace: shop, with: {status: {phase: Pending}}}
    - event: FailedMount
      about: Pod/db-0
      namespace: shop
      message: 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = NotFound desc = disk: 6000c29000000000000000000000abcd not attached to node'
quiet:
  another mount error:
    - *pod
    - {event: FailedMount, about: Pod/db-0, namespace: shop, message: 'MountVolume.MountDevice failed for volume "pvc-1" : wrong fs type'}
