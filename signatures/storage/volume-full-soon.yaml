title: The volume of claim {ns}/{claim} will fill up within days
severity: warning
role: risk
summary: >-
  At its present rate of growth, the volume of {claim} runs out of space or inodes within four days.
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
    where: self.?labels.severity.orValue('') != 'critical'
    bind:
      ns: self.?labels.namespace.orValue('')
      claim: self.?labels.persistentvolumeclaim.orValue('')
fires:
  failing now:
    - alert: KubePersistentVolumeFillingUp
      with: {severity: warning, namespace: shop, persistentvolumeclaim: data}
quiet:
  already full:
    - alert: KubePersistentVolumeFillingUp
      with: {severity: critical, namespace: shop, persistentvolumeclaim: data}
