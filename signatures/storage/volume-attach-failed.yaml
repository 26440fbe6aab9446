title: The storage backend cannot attach volume {volume} to its node
severity: critical
role: cause
summary: >-
  Attaching {volume} for pod {namespace}/{name} fails, so the pod stays in ContainerCreating: {error}
remedy: >-
  Look up the disk in the backend. It may have been deleted, be attached to another machine, exceed the
  attachment limit of the instance, or need a permission or key that the driver lacks.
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
        regex: &regex 'AttachVolume\.Attach failed for volume "(?<volume>[^"]+)" ?: (?:rpc error: code = \w+ desc = )?(?<error>.{1,200})'
        where: >-
          !['does not contain driver', 'timed out waiting', 'Attach timeout', 'attachment is being deleted'].exists(s,
          vars.error.contains(s)) && self.?status.phase.orValue('Pending') == 'Pending'
      - event: FailedAttachVolume
        about: Pod
        regex: *regex
        where: >-
          !['does not contain driver', 'timed out waiting', 'Attach timeout', 'attachment is being deleted'].exists(s,
          vars.error.contains(s)) && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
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
    - event: FailedAttachVolume
      about: Pod/web-0
      namespace: shop
      message: &message 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = NotFound desc = the disk does not exist'
      count: 12
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: FailedAttachVolume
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
    - event: FailedAttachVolume
      about: Pod/web-0
      namespace: shop
      message: 'AttachVolume.Attach failed for volume "pvc-1" : timed out waiting for external-attacher of csi.example.com CSI driver to attach volume vol-1'
      count: 12
