title: Expanding a volume in {namespace} keeps failing
severity: warning
role: cause
summary: >-
  The storage driver or the kubelet cannot grow the volume of {name} to its requested size, and keeps
  retrying.
remedy: >-
  Act on the error in the event: free capacity in the backend, remove snapshots that block it, or restart
  the pod if the driver only expands offline.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/events/event.go
match:
  - event:
      - VolumeResizeFailed
      - FileSystemResizeFailed
    at_least: 5
fires:
  failing now:
    - event: VolumeResizeFailed
      about: PersistentVolumeClaim/data
      namespace: shop
      message: &message 'resize volume "pvc-1" by resizer "csi.example.com" failed: the pool is full'
      count: 12
quiet:
  once:
    - event: VolumeResizeFailed
      about: PersistentVolumeClaim/data
      namespace: shop
      message: *message
      count: 1
