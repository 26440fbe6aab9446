title: Volume {volume} cannot be detached from node {node}
severity: warning
role: cause
summary: >-
  The storage driver fails to detach {volume} from {node}. Until it does, no other node can attach the
  volume, and the deletion of the Machine waits.
remedy: >-
  Act on the detach error: the virtual machine may be gone, or hold a snapshot or a lock on the disk.
  Detach it in the backend only once the node no longer writes to it.
commands:
  - why: Read the error
    run: oc get volumeattachment {name} -o yaml
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/csi/csi_attacher.go
match:
  - object: VolumeAttachment
    field: status.detachError.message
    where: '!self.?metadata.deletionTimestamp.hasValue() || now - epoch(self.metadata.deletionTimestamp) > 300'
    bind:
      volume: self.?spec.source.persistentVolumeName.orValue(self.metadata.name)
      node: self.?spec.nodeName.orValue('NODE')
fires:
  failing now:
    - object: VolumeAttachment.storage.k8s.io/csi-ab12
      with:
        spec:
          nodeName: worker-0
          source:
            persistentVolumeName: pvc-1
        status:
          attached: true
          detachError:
            message: 'rpc error: code = Internal desc = the disk is locked'
quiet:
  attached:
    - object: VolumeAttachment.storage.k8s.io/csi-ab12
      with:
        spec:
          nodeName: worker-0
          source:
            persistentVolumeName: pvc-1
        status:
          attached: true
