title: 'Multi-Attach error: ReadWriteOnce volume {volume} is still attached to another node'
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} waits for {volume}, which can be attached to one node at a time. Either the previous
  node went down without releasing it, or another pod still uses it, as in a rolling update of a Deployment.
remedy: >-
  For a Deployment, use one replica and the Recreate strategy. For a dead node, power it off and then
  delete it or taint it node.kubernetes.io/out-of-service.
commands:
  - why: List the attachments
    run: oc get volumeattachments
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/attachdetach/reconciler/reconciler.go
match:
  - any:
      - failing: Pod
        regex: &regex Multi-Attach error for volume "(?<volume>[^"]+)"
        where: self.?status.phase.orValue('Pending') == 'Pending'
      - event: FailedAttachVolume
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
    - event: FailedAttachVolume
      about: Pod/web-0
      namespace: shop
      message: &message Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) web-1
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
