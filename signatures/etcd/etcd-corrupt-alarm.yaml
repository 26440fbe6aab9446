title: 'etcd raised the CORRUPT alarm: the data of its members differs'
severity: critical
role: cause
summary: >-
  A hash check found that one member's data does not match the others. etcd refuses requests while
  the alarm stands, so the API is down or failing.
remedy: >-
  Copy /var/lib/etcd from every member before you change anything. Replace the member that the alarm
  names and then disarm the alarm, or restore the cluster from a backup.
commands:
  - why: See which member it names
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl alarm list
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/corrupt.go
match:
  - any:
      - {file: etcd_info/alarm_list.json, field: 'alarms[].alarm', regex: '^(?:2|CORRUPT)$'}
      - {failing: '*', regex: 'etcdserver: corrupt cluster'}
subject: Etcd/cluster
explains: [ClusterOperator/etcd, 'Pod/openshift-etcd/etcd-*', ClusterOperator/kube-apiserver]
fires:
  alarm:
    - {file: etcd_info/alarm_list.json, with: {alarms: [{memberID: 7, alarm: 2}]}}
quiet:
  another alarm:
    - {file: etcd_info/alarm_list.json, with: {alarms: [{memberID: 7, alarm: 1}]}}
