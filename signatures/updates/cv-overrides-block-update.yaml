title: The update is blocked by unmanaged overrides in ClusterVersion spec.overrides
severity: critical
role: cause
summary: >-
  spec.overrides marks platform objects as unmanaged. The cluster-version operator refuses a new
  release while they are set, and in an update that is already running it skips those objects, so
  their operator never reaches the new version.
remedy: >-
  Remove spec.overrides. The operator takes the objects back and the update goes on.
commands:
  - why: List the overrides
    run: oc get clusterversion version -o jsonpath='{.spec.overrides}'
  - why: Remove them
    run: oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'
    warning: Local changes to those objects are overwritten, and the update starts.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/upgradeable.go
  - https://github.com/okd-project/okd/issues/1461
match:
  - any:
      - object: ClusterVersion/version
        condition: [ReleaseAccepted=False, Failing=True]
        regex: 'ClusterVersionOverridesSet|cluster version overrides prevents'
      - object: ClusterVersion/version
        field: spec.overrides[].name
        where: 'cluster.updating && self.spec.overrides.exists(o, o.?unmanaged.orValue(false))'
fires:
  refused:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: 'Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet"'}
quiet:
  no update requested:
    - {object: ClusterVersion/version, condition: Upgradeable=False, reason: ClusterVersionOverridesSet}
