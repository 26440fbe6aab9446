title: The azure-path-fix job of the image registry has failed
severity: critical
role: cause
summary: >-
  On Azure, a one-time job moves registry blobs to the path that newer releases read. It failed, which
  keeps image-registry Degraded and holds up the update. The job needs its own access to the storage account,
  through any proxy or private endpoint.
remedy: >-
  Read the log of the job, restore its access to the storage account, and delete the job so that the operator
  runs it again.
commands:
  - why: Read the job log
    run: oc -n openshift-image-registry logs job/azure-path-fix
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/operator/azurepathfixcontroller.go
match:
  - object: ClusterOperator/image-registry
    condition: Degraded=True
    regex: AzurePathFixControllerDegraded
explains:
  - ClusterOperator/image-registry
  - Config/cluster
  - Job/openshift-image-registry/azure-path-fix
  - Pod/openshift-image-registry/azure-path-fix-*
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      message: 'AzurePathFixControllerDegraded: the job failed'
quiet:
  the registry is ready:
    - object: ClusterOperator/image-registry
      condition: Available=True
      message: The registry is ready
