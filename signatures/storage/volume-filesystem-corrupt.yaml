title: The file system on a volume of pod {namespace}/{name} is damaged and cannot be mounted
severity: critical
role: cause
summary: >-
  The check or the mount of the file system fails. It was damaged, typically by a power loss, a storage
  outage or two nodes writing at once, or it is not of the type that the volume declares.
remedy: >-
  Stop the workload and snapshot the volume. Then run fsck or xfs_repair on the device from the node,
  or restore from a backup.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/mount-utils/mount_linux.go
  - https://github.com/kubernetes/kubernetes/issues/101444
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2808
  - https://github.com/hwameistor/hwameistor/issues/707
match:
  - any:
      - failing: Pod
        regex: &regex '''fsck'' found errors on device|wrong fs type, bad option, bad superblock|Structure needs cleaning|can''t read superblock'
        where: self.?status.phase.orValue('Pending') == 'Pending'
      - event: FailedMount
        about: Pod
        regex: *regex
        where: '!objects[''Pod''].exists(o, o.?metadata.namespace.orValue('''') == self.?metadata.namespace.orValue(''''))'
        at_least: 3
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ContainerCreating
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: &message 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = ''fsck'' found errors on device /dev/sdb but could not correct them'
      count: 12
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
