title: Claim {namespace}/{name} has lost its PersistentVolume
severity: critical
role: cause
summary: >-
  The claim is in phase Lost: the PersistentVolume that it was bound to has been deleted or now belongs
  to another claim. Pods that use it cannot start.
remedy: >-
  If the disk still exists, recreate the PersistentVolume under the same name with a claimRef to this
  claim. Otherwise recreate the claim and restore from a backup.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
match:
  - object: PersistentVolumeClaim
    field: status.phase
    regex: ^Lost
fires:
  failing now:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Lost}}
quiet:
  bound:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Bound}}
