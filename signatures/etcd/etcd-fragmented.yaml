title: More than half of a large etcd database is unused space
severity: info
role: risk
summary: >-
  A member's database file is over 1 GiB and less than half of it is in use. The free pages still
  count towards the quota. The operator defragments by itself from 4.9 on, but only while every
  member is healthy.
remedy: >-
  Check that all members are healthy and that automatic defragmentation is not disabled. Otherwise
  defragment one member at a time, the leader last.
commands:
  - why: Show the members, their leader and their size
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w table
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/defragcontroller/defragcontroller.go
match:
  - file: etcd_info/endpoint_status.json
    field: '[].Status.dbSize'
    where: >-
      self.exists(e, cel.bind(total, double(e.?Status.dbSize.orValue(0)),
        total > quantity('1Gi') && double(e.?Status.dbSizeInUse.orValue(total)) < total / 2.0))
subject: Etcd/cluster
fires:
  large:
    - {file: etcd_info/endpoint_status.json, with: [{Status: {dbSize: 4000000000, dbSizeInUse: 900000000}}]}
quiet:
  small:
    - {file: etcd_info/endpoint_status.json, with: [{Status: {dbSize: 110000000, dbSizeInUse: 40000000}}]}
