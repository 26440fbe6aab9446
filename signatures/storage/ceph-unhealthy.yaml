title: The Ceph cluster reports HEALTH_ERR
severity: critical
role: symptom
summary: >-
  Ceph is in an error state, so volumes on it may hang or fail to be provisioned. The checks under status.ceph.details
  say why.
remedy: >-
  Resolve the listed health checks before restarting the workloads that wait for storage.
commands:
  - why: Show the health of Ceph
    run: oc get cephcluster -A -o yaml
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterErrorState.md
match:
  - any:
      - object: CephCluster
        field: status.ceph.health
        regex: HEALTH_ERR
      - alert: CephClusterErrorState
fires:
  failing now:
    - object: CephCluster.ceph.rook.io/storage
      namespace: openshift-storage
      with: {status: {ceph: {health: HEALTH_ERR, details: {}}}}
quiet:
  a warning:
    - object: CephCluster.ceph.rook.io/storage
      namespace: openshift-storage
      with: {status: {ceph: {health: HEALTH_WARN, details: {}}}}
