title: Provisioner {driver} does not answer pending claims
severity: warning
role: symptom
summary: >-
  Claim {namespace}/{name} has been handed to {driver}, which has neither made a volume nor reported an
  error. Its controller is not installed, not running or not the leader.
remedy: >-
  Find the controller pods of the driver and bring them up, or correct the provisioner name in the storage
  class.
commands:
  - why: List the drivers
    run: oc get csidrivers
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
match:
  - event: ExternalProvisioning
    about: PersistentVolumeClaim
    regex: external provisioner ["'](?<driver>[^"']+)
    within: 1h
    where: >-
      (objects['PersistentVolumeClaim'].all(p, p.metadata.name != self.involvedObject.name || p.?metadata.namespace.orValue('')
      != self.?metadata.namespace.orValue('') || p.?status.phase.orValue('Pending') == 'Pending')) &&
      (objects['PersistentVolumeClaim'].exists(p, p.metadata.name == self.involvedObject.name) || objects['PersistentVolumeClaim'].size()
      == 0)
    at_least: 10
    bind: {claim: self.involvedObject.name}
  - not:
      event: ProvisioningFailed
      about: PersistentVolumeClaim/{claim}
      within: 1h
fires:
  failing now:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Pending}}
    - event: ExternalProvisioning
      about: PersistentVolumeClaim/data
      namespace: shop
      message: &message Waiting for a volume to be created either by the external provisioner 'csi.example.com' or manually by the system administrator.
      count: 12
      type: Normal
quiet:
  bound since:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Bound}}
    - event: ExternalProvisioning
      about: PersistentVolumeClaim/data
      namespace: shop
      message: *message
      count: 12
      type: Normal
