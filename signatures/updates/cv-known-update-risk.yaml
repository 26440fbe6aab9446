title: The update to {target} has a known risk that applies to this cluster
severity: info
role: risk
summary: >-
  The update service lists {target} as not recommended for a cluster like this one. The quoted risk
  describes a known bug of that update.
remedy: >-
  Read the linked risk and compare it with what you see. Prefer a recommended release that holds the
  fix.
commands:
  - why: Read the risks
    run: oc adm upgrade --include-not-recommended
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/recommendedupdate.go
match:
  - any:
      - object: ClusterVersion/version
        field: spec.desiredUpdate.version
        where: >-
          self.?status.conditionalUpdates.orValue([]).exists(u,
            u.?release.version.orValue('') == self.spec.desiredUpdate.version &&
            u.?conditions.orValue([]).exists(c, c.type == 'Recommended' && c.status == 'False'))
        bind: {target: self.spec.desiredUpdate.version}
      - object: ClusterVersion/version
        field: status.history[].acceptedRisks
        regex: 'Update from \S+ to (?<target>\S+) is not recommended'
        where: "cluster.updating && vars.target == self.status.history[0].?version.orValue('')"
fires:
  requested:
    - object: ClusterVersion/version
      with:
        spec: {desiredUpdate: {version: 4.16.9}}
        status: &status {conditionalUpdates: [{release: {version: 4.16.9}, conditions: [{type: Recommended, status: 'False'}]}]}
quiet:
  another target:
    - {object: ClusterVersion/version, with: {spec: {desiredUpdate: {version: 4.16.10}}, status: *status}}
