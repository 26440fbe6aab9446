title: Ceph RBD image {image} is still held by another client
severity: critical
role: cause
summary: >-
  Ceph CSI refuses to map {image} for pod {namespace}/{name} because it still has a watcher, usually a
  node that crashed or did not unmap it.
remedy: >-
  Find the watcher with rbd status in the Ceph toolbox. Unmap the image on that node, or reboot or fence
  the node; mapping it twice would corrupt the data.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the attachments
    run: oc get volumeattachments
references:
  - https://github.com/rook/rook/issues/11201
  - https://github.com/kubernetes/kubernetes/issues/93385
match:
  - any:
      - failing: Pod
        regex: &regex rbd image (?<image>\S+) is still being used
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
      message: &message 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = rbd image pool/csi-vol-1 is still being used'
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
