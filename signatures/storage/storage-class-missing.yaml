title: StorageClass {class} does not exist, so claims that name it stay Pending
severity: critical
role: cause
summary: >-
  PersistentVolumeClaim {namespace}/{name} asks for the storage class {class}, which the cluster does
  not have. No volume is provisioned and its pods cannot be scheduled.
remedy: >-
  Create the class, or correct storageClassName where the claim is defined and recreate the claim: the
  field cannot be edited.
commands:
  - why: List the storage classes
    run: oc get storageclass
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
match:
  - any:
      - failing: PersistentVolumeClaim
        regex: storageclass\.storage\.k8s\.io "(?<class>[^"]+)" not found
        where: self.?status.phase.orValue('Pending') == 'Pending'
      - object: PersistentVolumeClaim
        field: status.phase
        regex: Pending
        for: 3m
        where: >-
          self.?spec.storageClassName.orValue('') != '' && objects['StorageClass'].size() > 0 && !objects['StorageClass'].exists(s,
          s.metadata.name == self.spec.storageClassName) && !objects['PersistentVolume'].exists(v, v.?spec.storageClassName.orValue('')
          == self.spec.storageClassName)
        bind: {class: self.spec.storageClassName}
fires:
  event:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Pending}}
    - event: ProvisioningFailed
      about: PersistentVolumeClaim/data
      namespace: shop
      message: storageclass.storage.k8s.io "fast" not found
      count: 12
  state:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {spec: {storageClassName: fast}, status: {phase: Pending}}
    - object: StorageClass.storage.k8s.io/slow
      with: {provisioner: csi.example.com}
quiet:
  the class exists:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {spec: {storageClassName: fast}, status: {phase: Pending}}
    - object: StorageClass.storage.k8s.io/fast
      with: {provisioner: csi.example.com}
