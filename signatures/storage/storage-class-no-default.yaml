title: 'Claims in {namespace} stay Pending: no default StorageClass and no matching volume'
severity: critical
role: cause
summary: >-
  PersistentVolumeClaim {name} has no storage class, so nothing provisions it, and no existing PersistentVolume
  matches its size and access mode.
remedy: >-
  Mark a storage class as the default, name one in the claim, or create a matching PersistentVolume. Before
  4.13 the claim has to be recreated to pick up a new default.
commands:
  - why: List the storage classes
    run: oc get storageclass
  - why: List the volumes
    run: oc get persistentvolumes
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
match:
  - any:
      - event: FailedBinding
        about: PersistentVolumeClaim
        regex: no storage class is set
        within: 1h
        where: >-
          (objects['PersistentVolumeClaim'].all(p, p.metadata.name != self.involvedObject.name || p.?metadata.namespace.orValue('')
          != self.?metadata.namespace.orValue('') || p.?status.phase.orValue('Pending') == 'Pending'))
          && (objects['PersistentVolumeClaim'].exists(p, p.metadata.name == self.involvedObject.name)
          || objects['PersistentVolumeClaim'].size() == 0)
      - object: PersistentVolumeClaim
        field: status.phase
        regex: Pending
        for: 3m
        where: >-
          !self.?spec.storageClassName.hasValue() && !self.?spec.volumeName.hasValue() && self.?spec.accessModes.hasValue()
          && !self.?metadata.annotations[?'volume.beta.kubernetes.io/storage-class'].hasValue() && !objects['StorageClass'].exists(s,
          s.?metadata.annotations[?'storageclass.kubernetes.io/is-default-class'].orValue('') == 'true')
fires:
  failing now:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Pending}}
    - event: FailedBinding
      about: PersistentVolumeClaim/data
      namespace: shop
      message: &message no persistent volumes available for this claim and no storage class is set
      count: 12
      type: Normal
quiet:
  bound since:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Bound}}
    - event: FailedBinding
      about: PersistentVolumeClaim/data
      namespace: shop
      message: *message
      count: 12
      type: Normal
