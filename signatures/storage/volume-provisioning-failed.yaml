title: The storage backend fails to provision volumes for StorageClass {class}
severity: critical
role: cause
summary: >-
  The provisioner of {class} returns an error for claim {namespace}/{name}, which stays Pending: {error}
remedy: >-
  Act on the error of the driver: backend capacity or quota, the rights of its credentials, or a class
  parameter or access mode that it does not support.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Show the class
    run: oc get storageclass {class} -o yaml
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
match:
  - event: ProvisioningFailed
    about: PersistentVolumeClaim
    regex: 'failed to provision volume with StorageClass "(?<class>[^"]+)": (?:rpc error: code = \w+ desc = )?(?<error>.{1,200})'
    within: 1h
    where: >-
      ((self.?count.orValue(1) >= 3 || objects['PersistentVolumeClaim'].size() > 0) &&
      (objects['PersistentVolumeClaim'].all(p, p.metadata.name != self.involvedObject.name ||
      p.?metadata.namespace.orValue('') != self.?metadata.namespace.orValue('') ||
      p.?status.phase.orValue('Pending') == 'Pending')) && (objects['PersistentVolumeClaim'].exists(p,
      p.metadata.name == self.involvedObject.name) || objects['PersistentVolumeClaim'].size() == 0)) &&
      !objects['PersistentVolumeClaim/' + self.?metadata.namespace.orValue('') + '/' +
      self.involvedObject.name].exists(p, now -
      epoch(p.?metadata.creationTimestamp.orValue('1970-01-01T00:00:00Z')) < 180)
fires:
  failing now:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Pending}}
    - event: ProvisioningFailed
      about: PersistentVolumeClaim/data
      namespace: shop
      message: &message 'failed to provision volume with StorageClass "fast": rpc error: code = ResourceExhausted desc = the pool is full'
      count: 12
quiet:
  bound since:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Bound}}
    - event: ProvisioningFailed
      about: PersistentVolumeClaim/data
      namespace: shop
      message: *message
      count: 12
  a first try:
    - {object: PersistentVolumeClaim/data, namespace: shop, age: 1m, with: {status: {phase: Pending}}}
    - {event: ProvisioningFailed, about: PersistentVolumeClaim/data, namespace: shop, message: *message}
