title: The volume of claim {ns}/{claim} is almost full
severity: critical
role: cause
summary: >-
  Less than 3% of the space or inodes is left on the volume of {claim}. Writes are about to fail, or already
  do.
remedy: >-
  Expand the claim, or delete data or shorten its retention.
commands:
  - why: Show the claim and its pods
    run: oc -n {ns} describe persistentvolumeclaim {claim}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeFillingUp.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeInodesFillingUp.md
match:
  - alert:
      - KubePersistentVolumeFillingUp
      - KubePersistentVolumeInodesFillingUp
    where: self.?labels.severity.orValue('') == 'critical'
    bind:
      ns: self.?labels.namespace.orValue('')
      claim: self.?labels.persistentvolumeclaim.orValue('')
explains:
  - PersistentVolumeClaim/{ns}/{claim}
fires:
  failing now:
    - alert: KubePersistentVolumeFillingUp
      with: {severity: critical, namespace: shop, persistentvolumeclaim: data}
quiet:
  only a forecast:
    - alert: KubePersistentVolumeFillingUp
      with: {severity: warning, namespace: shop, persistentvolumeclaim: data}
