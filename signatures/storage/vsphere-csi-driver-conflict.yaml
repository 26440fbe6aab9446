title: A third-party vSphere CSI driver conflicts with the one of OpenShift
severity: warning
role: risk
summary: >-
  The cluster already has a csi.vsphere.vmware.com driver that OpenShift did not install. The storage
  operator will not deploy its own and blocks the next minor update.
remedy: >-
  Remove the deployment and the CSIDriver object of the third-party driver, and keep the volumes. The
  operator then takes them over.
commands:
  - why: Read the conditions
    run: oc get clusteroperator storage -o yaml
  - why: Show the driver
    run: oc get csidriver csi.vsphere.vmware.com -o yaml
references:
  - https://github.com/openshift/vmware-vsphere-csi-driver-operator/blob/main/pkg/operator/vspherecontroller/checks/check_existing_driver.go
match:
  - object: ClusterOperator/storage
    condition:
      - Upgradeable=False
      - Degraded=True
    regex: found existing unsupported \S+ driver
fires:
  failing now:
    - object: ClusterOperator/storage
      condition: Upgradeable=False
      message: found existing unsupported csi.vsphere.vmware.com driver
quiet:
  healthy:
    - object: ClusterOperator/storage
      condition: Degraded=False
      message: All is well
