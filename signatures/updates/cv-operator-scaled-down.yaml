title: The cluster-version operator is scaled to zero replicas
severity: warning
role: cause
summary: >-
  Someone scaled the cluster-version-operator Deployment down, usually to keep a manual change from
  being reverted. No update can start or go on, platform manifests are not repaired, and the
  ClusterVersion status is stale.
remedy: >-
  Scale it back to one replica once the manual change is no longer needed.
commands:
  - why: Start it again
    run: oc -n openshift-cluster-version scale deployment cluster-version-operator --replicas=1
    warning: Manual changes to platform objects are reverted, and a pending update resumes.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-version-operator/ClusterVersionOperatorDown.md
match:
  - {object: Deployment/cluster-version-operator, namespace: openshift-cluster-version, field: spec.replicas, where: 'self.spec.replicas == 0'}
  - {alert: ClusterVersionOperatorDown, optional: true}
explains: [ClusterVersion/version, Alert/ClusterVersionOperatorDown]
fires:
  zero:
    - {object: Deployment/cluster-version-operator, namespace: openshift-cluster-version, with: {spec: {replicas: 0}}}
quiet:
  one:
    - {object: Deployment/cluster-version-operator, namespace: openshift-cluster-version, with: {spec: {replicas: 1}}}
