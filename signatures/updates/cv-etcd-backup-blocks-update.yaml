title: The update waits for the automatic etcd backup, which does not complete
severity: warning
role: symptom
summary: >-
  Before a minor update the etcd operator runs a cluster-backup pod on a control-plane node, and the
  release is not accepted until it succeeds. It fails when etcd is unhealthy, the node is out of
  disk space, or the pod cannot start.
remedy: >-
  Read the RecentBackup condition and the log of the cluster-backup pod, and mend what they report.
  The operator then takes the backup again.
commands:
  - why: Read the backup log
    run: oc -n openshift-etcd logs cluster-backup --all-containers
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/release-4.14/pkg/operator/upgradebackupcontroller/upgradebackupcontroller.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'Precondition "EtcdRecentBackup" failed'
    for: 15m
fires:
  stuck:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: &text 'Precondition "EtcdRecentBackup" failed because of "UpgradeBackupFailed": RecentBackup: pod failed'}
quiet:
  just requested:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: *text, age: 2m}
