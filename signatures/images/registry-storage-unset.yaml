title: The image registry is Managed but has no storage configured
severity: critical
role: cause
summary: >-
  The image registry operator reports "storage backend not configured". On bare metal, vSphere and other
  platforms without object storage, spec.storage must be set by hand before the registry can run.
remedy: >-
  Set spec.storage to a claim or an object store, or set managementState to Removed if the cluster needs
  no registry.
commands:
  - why: Show the registry configuration
    run: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - why: Let the operator create a claim
    run: oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p '{"spec":{"storage":{"pvc":{"claim":""}}}}'
    warning: Requests a 100Gi ReadWriteMany volume from the default storage class.
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/storage.go
match:
  - object:
      - ClusterOperator/image-registry
      - Config.imageregistry.operator.openshift.io
    condition:
      - '*Degraded=True'
      - Progressing=True
      - Available=False
    regex: storage backend not configured
at_fault: Config/cluster
explains:
  - ClusterOperator/image-registry
  - Config/cluster
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      reason: StorageNotConfigured
      message: 'Error: storage backend not configured'
quiet:
  removed:
    - object: ClusterOperator/image-registry
      condition: Degraded=False
      reason: Removed
      message: The registry is removed
