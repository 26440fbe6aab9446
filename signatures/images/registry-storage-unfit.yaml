title: The image registry keeps its images on emptyDir
severity: info
role: risk
summary: >-
  The internal registry has no persistent storage. Every pushed image is lost when its pod is replaced,
  as it is in each update.
remedy: >-
  Move spec.storage to a claim or an object store before relying on the registry.
commands:
  - why: Show the registry configuration
    run: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/emptydir/emptydir.go
match:
  - object: Config.imageregistry.operator.openshift.io
    field: spec.managementState
    regex: ^Managed
    where: self.?spec.storage.emptyDir.hasValue()
fires:
  failing now:
    - object: Config.imageregistry.operator.openshift.io/cluster
      with: {spec: {managementState: Managed, storage: {emptyDir: {}}}}
quiet:
  a claim:
    - object: Config.imageregistry.operator.openshift.io/cluster
      with: {spec: {managementState: Managed, storage: {pvc: {claim: images}}}}
