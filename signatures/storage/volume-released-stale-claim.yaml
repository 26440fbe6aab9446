title: PersistentVolume {volume} is Released and cannot bind to its recreated claim
severity: critical
role: cause
summary: >-
  Claim {namespace}/{name} was deleted and created again. The retained volume {volume} still carries the
  UID of the old claim in claimRef, so the new one stays Pending.
remedy: >-
  If the data should be reused, remove the uid from claimRef of the volume.
commands:
  - why: Show the volume
    run: oc get persistentvolume {volume} -o yaml
  - why: Let it bind again
    run: oc patch persistentvolume {volume} --type json -p '[{"op":"remove","path":"/spec/claimRef/uid"}]'
    warning: The new claim gets the data of the old one.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
match:
  - object: PersistentVolumeClaim
    field: status.phase
    regex: Pending
    for: 3m
    as: claim
    bind: {pvc: self.metadata.name}
  - object: PersistentVolume
    field: status.phase
    regex: Released
    where: >-
      self.?spec.claimRef.name.orValue('') == vars.pvc && self.?spec.claimRef.namespace.orValue('') ==
      claim.?metadata.namespace.orValue('') && !self.?metadata.annotations[?'pv.kubernetes.io/provisioned-by'].orValue('').contains('csi')
    bind: {volume: self.metadata.name}
fires:
  failing now:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Pending}}
    - object: PersistentVolume/pv-1
      with: {spec: {claimRef: {namespace: shop, name: data}}, status: {phase: Released}}
quiet:
  available:
    - object: PersistentVolumeClaim/data
      namespace: shop
      with: {status: {phase: Pending}}
    - object: PersistentVolume/pv-1
      with:
        spec:
          claimRef:
            namespace: shop
            name: data
        status:
          phase: Available
