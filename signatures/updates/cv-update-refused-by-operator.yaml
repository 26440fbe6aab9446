title: The requested minor update is refused because operator {operator} reports Upgradeable=False
severity: warning
role: symptom
summary: >-
  The cluster-version operator does not load a new minor version while any operator says that it is
  unsafe. The message of {operator} says what has to change first. The cluster stays on its current
  release.
remedy: >-
  Do what the Upgradeable condition of {operator} asks; the update then starts by itself. Do not
  force it past the check.
commands:
  - why: Read the condition
    run: oc describe clusteroperator {operator}
  - why: Withdraw the request
    run: oc adm upgrade --clear
    warning: Cancels the requested update. Use it only while the release has not been accepted.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'Cluster operator (?<operator>[a-z0-9-]+) (?:should not|cannot) be upgraded between'
  - {object: 'ClusterOperator/{operator}', condition: Upgradeable=False, optional: true}
fires:
  refused:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: &text 'Cluster operator cloud-credential should not be upgraded between minor versions: Upgradeable annotation needs updating'}
quiet:
  no update requested:
    - {object: ClusterVersion/version, condition: Upgradeable=False, message: *text}
