title: Released PersistentVolumes could not be deleted or recycled
severity: info
role: risk
summary: >-
  PersistentVolume {name} is in phase Failed: its claim is gone, but the disk could not be reclaimed.
  It still takes up space in the backend.
remedy: >-
  Read its status message, remove the disk in the backend if the data is not needed, and delete the PersistentVolume.
commands:
  - why: Read the reason
    run: oc describe persistentvolume {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
match:
  - object: PersistentVolume
    field: status.phase
    regex: ^Failed
fires:
  failing now:
    - object: PersistentVolume/pv-1
      with: {status: {phase: Failed}}
quiet:
  released:
    - object: PersistentVolume/pv-1
      with: {status: {phase: Released}}
