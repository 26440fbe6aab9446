title: 'The cluster-version operator cannot write its status: the CRD does not know capability {capability}'
severity: critical
role: cause
summary: >-
  The ClusterVersion status lists the capability {capability}, which the installed ClusterVersion
  CRD does not allow, so every write is rejected and the update appears frozen. This follows a
  rollback to an older minor version, which puts the older CRD back.
remedy: >-
  Rollbacks are unsupported, so involve support and take an etcd backup first. The status and the
  CRD have to agree again: return to the newer release, or remove the unknown capabilities from the
  status.
commands:
  - why: Compare the capabilities and the history
    run: oc get clusterversion version -o yaml
references:
  - https://github.com/okd-project/okd/issues/1577
  - https://github.com/okd-project/okd/issues/1951
match:
  - log: pod/openshift-cluster-version/cluster-version-operator
    regex: 'status\.capabilities\.enabledCapabilities\[\d+\]: Unsupported value: \\*"(?<capability>[\w-]+)'
    within: 20m
    minutes: 3
subject: ClusterVersion/version
fires:
  after a rollback:
    - {log: &log pod/openshift-cluster-version/cluster-version-operator, line: &line 'ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.enabledCapabilities[0]: Unsupported value: "CSISnapshot"', count: 10}
quiet:
  long ago:
    - {log: *log, line: *line, count: 10, age: 3h}
