title: The storage driver cannot mount volume {volume} on the node
severity: critical
role: cause
summary: >-
  Mounting {volume} for pod {namespace}/{name} fails, so the pod stays in ContainerCreating: {error}
remedy: >-
  Read the log of the CSI node plugin and the kernel log on that node. Check that the device is visible
  there, and that iSCSI, multipath or the network to the storage work.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the attachments
    run: oc get volumeattachments
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
match:
  - any:
      - failing: Pod
        regex: &regex 'M(?:ount|ap)Volume\.(?:MountDevice|WaitForAttach|SetUpDevice|NewMounter initialization) failed for volume "(?<volume>[^"]+)" ?: (?:rpc error: code = \w+ desc = )?(?<error>.{1,200})'
        where: >-
          !['registered CSI drivers', 'fsck', 'still being used', 'already exists', 'deadline exceeded',
          'connection refused', 'exit status 32'].exists(s, vars.error.contains(s)) && self.?status.phase.orValue('Pending')
          == 'Pending'
      - event: FailedMount
        about: Pod
        regex: *regex
        where: >-
          !['registered CSI drivers', 'fsck', 'still being used', 'already exists', 'deadline exceeded',
          'connection refused', 'exit status 32'].exists(s, vars.error.contains(s)) && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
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
      message: &message 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = failed to find device path /dev/xvdba'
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
  another cause:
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
      message: 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = rbd image pool/csi-vol-1 is still being used'
      count: 12
