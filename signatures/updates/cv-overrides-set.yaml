title: ClusterVersion overrides leave platform objects unmanaged and block updates
severity: info
role: risk
summary: >-
  spec.overrides tells the cluster-version operator to leave some of its objects alone. They are
  neither repaired nor updated, the cluster is unsupported in this state, and minor updates are
  refused.
remedy: >-
  Find out why the overrides were set, then remove them. The operator puts the objects back to their
  shipped form.
commands:
  - why: List the overrides
    run: oc get clusterversion version -o jsonpath='{.spec.overrides}'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
match:
  - object: ClusterVersion/version
    field: spec.overrides[].name
    where: '!cluster.updating && self.spec.overrides.exists(o, o.?unmanaged.orValue(false))'
  - not: {object: ClusterVersion/version, condition: [ReleaseAccepted=False, Failing=True], regex: 'ClusterVersionOverridesSet|cluster version overrides prevents'}
fires:
  unmanaged:
    - {object: ClusterVersion/version, with: {spec: {overrides: [{kind: Deployment, name: network-operator, unmanaged: true}]}}}
quiet:
  managed again:
    - {object: ClusterVersion/version, with: {spec: {overrides: [{kind: Deployment, name: network-operator, unmanaged: false}]}}}
