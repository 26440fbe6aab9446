title: The requested update is refused because a NoUpgrade feature set is enabled
severity: warning
role: cause
summary: >-
  The cluster FeatureGate selects a preview or custom feature set, such as TechPreviewNoUpgrade. It
  cannot be switched off again, and the cluster-version operator refuses minor updates while it is
  set.
remedy: >-
  Withdraw the request. This cluster cannot move to another minor version; install a new one and
  move the workloads.
commands:
  - why: Show the feature set
    run: oc get featuregate cluster -o jsonpath='{.spec}'
  - why: Withdraw the request
    run: oc adm upgrade --clear
    warning: Cancels the requested update. Use it only while the release has not been accepted.
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/release-4.12/pkg/operator/featureupgradablecontroller/feature_upgradeable_controller.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'RestrictedFeatureGates_|NoUpgrade\\?" does not allow updates'
fires:
  refused:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: &text 'FeatureGatesUpgradeable: "TechPreviewNoUpgrade" does not allow updates'}
quiet:
  no update requested:
    - {object: ClusterVersion/version, condition: Upgradeable=False, message: *text}
