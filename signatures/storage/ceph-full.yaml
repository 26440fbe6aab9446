title: The Ceph cluster is full, or nearly so, and blocks writes
severity: critical
role: cause
summary: >-
  An OSD or pool has reached its full ratio. Ceph then stops all writes, so every pod on its volumes hangs
  and new claims are not provisioned.
remedy: >-
  Add OSD capacity. Deleting data also needs writes, so it may require raising the full ratio for a short
  time.
commands:
  - why: Show the health of Ceph
    run: oc get cephcluster -A -o yaml
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterCriticallyFull.md
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterReadOnly.md
  - https://github.com/ceph/ceph/blob/main/doc/rados/operations/health-checks.rst
match:
  - any:
      - alert:
          - CephClusterCriticallyFull
          - CephClusterReadOnly
          - CephOSDCriticallyFull
      - object: CephCluster
        field: status.ceph.health
        where: '[''OSD_FULL'', ''POOL_FULL''].exists(k, k in self.?status.ceph.details.orValue({}))'
explains:
  - CephCluster/*/*
  - StorageCluster/*/*
fires:
  failing now:
    - object: CephCluster.ceph.rook.io/storage
      namespace: openshift-storage
      with:
        status:
          ceph:
            health: HEALTH_ERR
            details:
              OSD_FULL:
                message: see ceph health detail
quiet:
  healthy:
    - object: CephCluster.ceph.rook.io/storage
      namespace: openshift-storage
      with: {status: {ceph: {health: HEALTH_OK, details: {}}}}
