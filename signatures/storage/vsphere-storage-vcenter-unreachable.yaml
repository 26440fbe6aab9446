title: The storage operator cannot connect to vCenter {vcenter}
severity: critical
role: cause
summary: >-
  The vSphere storage components cannot reach the API of {vcenter}. vCenter is down, its name is wrong
  or does not resolve, or a firewall blocks port 443. Volumes cannot be created or attached.
remedy: >-
  Restore access to vCenter from the cluster, or correct its address in the cloud provider config.
commands:
  - why: Read the conditions
    run: oc get clusteroperator storage -o yaml
  - why: Show the configured vCenter
    run: oc -n openshift-config get configmap cloud-provider-config -o yaml
references:
  - https://github.com/okd-project/okd/issues/621
match:
  - object: ClusterOperator/storage
    condition: Degraded=True
    regex: 'Post "?https://(?<vcenter>[^/"]+)/sdk"?: (?:dial tcp|context deadline|net/http)'
explains:
  - Storage/cluster
  - ClusterCSIDriver/csi.vsphere.vmware.com
fires:
  failing now:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'VSphereProblemDetectorControllerDegraded: failed to connect to vc.example.com: Post "https://vc.example.com/sdk": dial tcp 192.0.2.4:443: i/o timeout'
quiet:
  healthy:
    - object: ClusterOperator/storage
      condition: Degraded=False
      message: All is well
