title: The running version is not in the selected update channel
severity: info
role: risk
summary: >-
  The update service does not list this release in the channel, so it offers no updates. The channel
  belongs to another minor version, the release has not been promoted to it yet, or it is a nightly
  build.
remedy: >-
  Choose a channel that holds the running release, such as the fast or stable channel of its own
  minor version.
commands:
  - why: List the channels that hold this release
    run: oc get clusterversion version -o jsonpath='{.status.desired.channels}'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cincinnati/cincinnati.go
match:
  - {object: ClusterVersion/version, condition: RetrievedUpdates=False, reason: VersionNotFound}
fires:
  wrong channel:
    - {object: ClusterVersion/version, condition: RetrievedUpdates=False, reason: VersionNotFound, message: 'currently reconciling cluster version 4.16.0 not found in the "stable-4.14" channel'}
quiet:
  no channel:
    - {object: ClusterVersion/version, condition: RetrievedUpdates=False, reason: NoChannel}
