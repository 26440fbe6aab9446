title: The etcd database has exceeded its space quota (NOSPACE alarm) and refuses writes
severity: critical
role: cause
summary: >-
  etcd reached its backend quota, 8 GiB by default, and raised the NOSPACE alarm. It now serves only
  reads and deletes, so every create or update fails with "mvcc: database space exceeded" and leases
  cannot be renewed.
remedy: >-
  Find the kind that fills the database and delete the surplus. Then compact, defragment one member
  at a time with the leader last, and disarm the alarm, which does not clear by itself.
commands:
  - why: Show the members, their leader and their size
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w table
  - why: Clear the alarm once there is room
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl alarm disarm
    warning: Allows writes again. The alarm returns if no space was freed.
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/api/v3rpc/rpctypes/error.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
match:
  - any:
      - {file: etcd_info/alarm_list.json, field: 'alarms[].alarm', regex: '^(?:1|NOSPACE)$'}
      - {file: etcd_info/endpoint_status.json, field: '[].Status.errors[]', regex: 'alarm:NOSPACE'}
      - {failing: '*', regex: &full 'mvcc: database space exceeded'}
      - {log: [pod/openshift-etcd/etcd, pod/openshift-kube-apiserver/kube-apiserver], regex: *full, minutes: 3}
subject: Etcd/cluster
explains: [ClusterOperator/etcd, 'Pod/openshift-etcd/etcd-*', 'Alert/etcd*', ClusterOperator/kube-apiserver]
fires:
  alarm:
    - {file: etcd_info/alarm_list.json, with: {alarms: [{memberID: 7, alarm: 1}]}}
  status:
    - {file: etcd_info/endpoint_status.json, with: [{Status: {errors: ['memberID:7 alarm:NOSPACE ']}}]}
  message:
    - {object: ClusterOperator/dns, condition: Degraded=True, message: 'etcdserver: mvcc: database space exceeded'}
quiet:
  no alarm:
    - {file: etcd_info/alarm_list.json, with: {header: {revision: 9}}}
