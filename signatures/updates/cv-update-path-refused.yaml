title: 'The requested release is refused: it is a downgrade, skips a minor version or interrupts an update'
severity: warning
role: cause
summary: >-
  The cluster-version operator accepts only a later patch or the next minor version, and no new
  minor target while a minor update is under way. The release in spec.desiredUpdate breaks that
  rule, so nothing was applied.
remedy: >-
  Withdraw the request and choose a target that oc adm upgrade lists. Go through each minor version
  in turn, and let a running update finish first.
commands:
  - why: Show the state of the update
    run: oc adm upgrade
  - why: Withdraw the request
    run: oc adm upgrade --clear
    warning: Cancels the requested update. Use it only while the release has not been accepted.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/rollback.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/gianthop.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'LowDesiredVersion|MultipleMinorVersionsUpdate|"MajorVersionUpdate|VersionClusterUpdateInProgress'
fires:
  downgrade:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: 'Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion": 4.15.2 is less than the current target 4.16.0'}
quiet:
  another precondition:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: 'Precondition "EtcdRecentBackup" failed because of "ControllerStarted"'}
