title: The cluster went from {from} to {to}, which is not a supported update path
severity: warning
role: risk
summary: >-
  The last change of release went back a minor version, skipped one, or began a new minor version
  before the previous one had finished. Operators migrate data only one minor version forward, so
  failures since then may come from the path itself.
remedy: >-
  Do not change the target again. Take the history to support; the supported way back is an etcd
  backup from before the change.
commands:
  - why: Read the history
    run: oc get clusterversion version -o jsonpath='{.status.history}'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/gianthop.go
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/clusterversion/rollback.go
match:
  - object: ClusterVersion/version
    field: status.history[].version
    where: >-
      cel.bind(h, self.status.history.filter(e, e.?version.orValue('').matches('^4[.][0-9]+[.]')),
        size(h) > 1 && cel.bind(m, h.map(e, int(e.version.split('.')[1])),
          m[0] < m[1] || m[0] > m[1] + 1 ||
          (m[0] > m[1] && size(h) > 2 && m[1] > m[2] && h[1].?state.orValue('') == 'Partial')))
    bind:
      to: "self.status.history[0].?version.orValue('')"
      from: "self.status.history[1].?version.orValue('')"
  - any:
      - {object: ClusterVersion/version, where: "self.status.history[0].?state.orValue('') != 'Completed'"}
      - {failing: ClusterOperator, condition: [Degraded=True, Available=False]}
fires:
  skipped:
    - {object: ClusterVersion/version, with: {status: {history: [{version: 4.16.0, state: Partial}, {version: 4.14.9, state: Completed}]}}}
  rolled back:
    - {object: ClusterVersion/version, with: {status: {history: [{version: 4.15.3, state: Partial}, {version: 4.16.0, state: Partial}]}}}
quiet:
  next minor:
    - {object: ClusterVersion/version, with: {status: {history: [{version: 4.16.0, state: Completed}, {version: 4.15.9, state: Completed}]}}}
  completed, and all is well:
    - {object: ClusterVersion/version, with: {status: {history: [{version: 4.16.0, state: Completed}, {version: 4.14.9, state: Completed}]}}}
