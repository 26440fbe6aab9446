title: An earlier CSI mount call hangs and blocks every retry for its volume
severity: critical
role: symptom
summary: >-
  The driver answers "an operation with the given Volume ID already exists" for pod {namespace}/{name}.
  A previous call never returned, usually because the node cannot reach the storage cluster or that cluster
  is unhealthy.
remedy: >-
  Check the health of the storage cluster and the network to it from this node. Then restart the CSI node
  plugin pod on that node.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/rook/rook/issues/4896
  - https://github.com/ceph/ceph-csi/issues/3426
match:
  - any:
      - failing: Pod
        regex: &regex an operation with the given Volume ID \S+ already exists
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
      message: &message 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = an operation with the given Volume ID 0001-ab12 already exists'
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
