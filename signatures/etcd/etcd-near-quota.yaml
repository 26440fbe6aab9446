title: The etcd database is close to its space quota
severity: warning
role: risk
summary: >-
  The database file of at least one member fills three quarters or more of its quota. At the quota
  etcd stops accepting writes and the cluster becomes read-only.
remedy: >-
  Compare the size with the size in use. Defragment if much is unused; otherwise find the kind with
  the most objects and prune it.
commands:
  - why: Show the members, their leader and their size
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w table
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
match:
  - any:
      - {alert: etcdDatabaseQuotaLowSpace, where: "self.?labels.severity.orValue('') != 'info'"}
      - file: etcd_info/endpoint_status.json
        field: '[].Status.dbSize'
        where: >-
          cel.bind(gib, objects['Etcd.operator.openshift.io'].map(e, e.?spec.backendQuotaGiB.orValue(8)) + [8],
            self.exists(e, double(e.?Status.dbSize.orValue(0)) >= 0.75 * double(gib[0]) * quantity('1Gi')))
subject: Etcd/cluster
explains: [Alert/etcdDatabaseQuotaLowSpace, Alert/etcdExcessiveDatabaseGrowth]
fires:
  seven gigabytes:
    - &status {file: etcd_info/endpoint_status.json, with: [{Status: {dbSize: 7500000000}}]}
quiet:
  larger quota:
    - *status
    - {object: Etcd.operator.openshift.io/cluster, with: {spec: {backendQuotaGiB: 16}}}
