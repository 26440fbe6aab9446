title: The requested update is refused until an administrator acknowledges it (AdminAckRequired)
severity: warning
role: cause
summary: >-
  The next minor version removes APIs or changes behaviour, and the admin-acks ConfigMap does not
  hold the acknowledgement for it. The cluster-version operator keeps the current release until it
  does.
remedy: >-
  Read the gate and move any client off the removed APIs. Then set the key of that gate to "true" in
  the ConfigMap admin-acks in openshift-config; the update starts by itself.
commands:
  - why: Read the gates
    run: oc -n openshift-config-managed get configmap admin-gates -o yaml
  - why: Add the acknowledgement
    run: oc -n openshift-config edit configmap admin-acks
    warning: The waiting update starts at once and cannot be rolled back.
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.16/pkg/cvo/upgradeable.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'AdminAckRequired'
fires:
  refused:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: 'Preconditions failed for payload loaded version="4.16.9": Precondition "ClusterVersionUpgradeable" failed because of "AdminAckRequired": Kubernetes 1.29 removes several APIs'}
quiet:
  no update requested:
    - {object: ClusterVersion/version, condition: Upgradeable=False, reason: AdminAckRequired}
