title: disk.enableUUID is not set on a vSphere node, so it cannot find attached volumes
severity: warning
role: cause
summary: >-
  Without disk.enableUUID=TRUE a virtual machine does not see the serial numbers of its disks. Volumes
  attach but never mount.
remedy: >-
  Drain the node, power it off, set disk.enableUUID to TRUE in its advanced settings and in the template,
  and start it.
commands:
  - why: See which nodes fail the check
    run: oc -n openshift-cluster-storage-operator logs deployment/vsphere-problem-detector-operator --tail=200
references:
  - https://github.com/openshift/vsphere-problem-detector/blob/main/pkg/check/node_uuid.go
match:
  - object: ClusterOperator/storage
    condition:
      - Available=True
      - Degraded=True
    regex: disk\.enableUUID = FALSE|has empty disk\.enableUUID
at_fault: Infrastructure/cluster
fires:
  failing now:
    - object: ClusterOperator/storage
      condition: Available=True
      message: 'VSphereProblemDetectorControllerAvailable: the node has empty disk.enableUUID'
quiet:
  healthy:
    - object: ClusterOperator/storage
      condition: Degraded=False
      message: All is well
