title: Ceph has lost OSDs or monitors
severity: critical
role: symptom
summary: >-
  Ceph OSD or monitor daemons are down, so data has fewer copies and I/O stops if more fail. A lost storage
  node or a failed disk is usually behind it.
remedy: >-
  Bring back the node or replace the disk of the daemon. Do not drain other storage nodes until Ceph has
  recovered.
commands:
  - why: Show the health of Ceph
    run: oc get cephcluster -A -o yaml
  - why: Find the daemons
    run: oc get pods -A -o wide -l 'app in (rook-ceph-osd,rook-ceph-mon)'
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDDiskNotResponding.md
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMonQuorumAtRisk.md
  - https://github.com/ceph/ceph/blob/main/doc/rados/operations/health-checks.rst
match:
  - any:
      - alert:
          - CephOSDDiskNotResponding
          - CephOSDDiskUnavailable
          - CephMonQuorumAtRisk
          - CephMonQuorumLost
      - object: CephCluster
        field: status.ceph.health
        where: >-
          ['OSD_DOWN', 'MON_DOWN'].exists(k, k in self.?status.ceph.details.orValue({})) &&
          !objects['Node'].exists(n,
          n.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working')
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
            health: HEALTH_WARN
            details:
              OSD_DOWN:
                message: see ceph health detail
quiet:
  an old crash:
    - object: CephCluster.ceph.rook.io/storage
      namespace: openshift-storage
      with:
        status:
          ceph:
            health: HEALTH_WARN
            details:
              RECENT_CRASH:
                message: see ceph health detail
  a storage node is being updated:
    - {object: CephCluster.ceph.rook.io/storage, namespace: openshift-storage, with: {status: {ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {message: see ceph health detail}}}}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}}
