title: CSI driver {driver} is not registered on the node of a pod that needs it
severity: critical
role: cause
summary: >-
  The kubelet does not know the driver {driver}, so pod {namespace}/{name} cannot get its volume. The
  node plugin of the driver does not run there: often its DaemonSet does not tolerate the taints of the
  node, or the driver was uninstalled.
remedy: >-
  Get a ready pod of the driver DaemonSet onto that node, adding tolerations if the node is tainted.
commands:
  - why: List the drivers on each node
    run: oc get csinodes -o 'custom-columns=NODE:.metadata.name,DRIVERS:.spec.drivers[*].name'
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/csi/csi_client.go
match:
  - any:
      - failing: Pod
        regex: &regex '(?:driver name|CSINode \S+ does not contain driver) (?<driver>[\w.-]+)(?: not found in the list of registered CSI drivers|$)'
        where: self.?status.phase.orValue('Pending') == 'Pending'
      - event: FailedMount
        about: Pod
        regex: *regex
        where: '!objects[''Pod''].exists(o, o.?metadata.namespace.orValue('''') == self.?metadata.namespace.orValue(''''))'
        at_least: 3
  # The driver's own pod says why it is missing.
  - {failing: 'Pod/*csi*', optional: true}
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
      message: &message 'MountVolume.MountDevice failed for volume "pvc-1" : driver name csi.example.com not found in the list of registered CSI drivers'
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
