title: 'The disk under etcd is too slow: fsync of its write-ahead log takes far too long'
severity: critical
role: cause
summary: >-
  etcd flushes every write to disk before it answers and needs that to take under about 10 ms. Here
  the disk latency is many times that, so requests time out, leaders change, API servers fail their
  checks and operators lose their leases and restart.
remedy: >-
  Put /var/lib/etcd on dedicated SSD or NVMe storage, or raise the IOPS of the volume. On shared
  storage, look for snapshots, backups and busy neighbours. Restarting pods does not help.
commands:
  - why: See the slow flushes
    run: oc -n openshift-etcd logs -l app=etcd -c etcd --prefix --tail=5000 | grep 'slow fdatasync'
  - why: Show the members, their leader and their size
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w table
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/wal/wal.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/metriccontroller/fsync_controller.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
match:
  - any:
      - {log: &etcd pod/openshift-etcd/etcd, regex: 'slow fdatasync', within: 20m, at_least: 3}
      - &alert {alert: [etcdHighFsyncDurations, etcdHighCommitDurations]}
      - &operator {object: Etcd.operator.openshift.io/cluster, condition: FSyncControllerDegraded=True, regex: 'disk metrics exceeded'}
      - &summary {object: ClusterOperator/etcd, condition: Degraded=True, regex: 'etcd disk metrics exceeded known thresholds'}
  # A short burst counts only when something has suffered from it.
  - any:
      - {log: *etcd, regex: 'slow fdatasync', within: 20m, minutes: 4}
      - *alert
      - *operator
      - *summary
      - {failing: [ClusterOperator/etcd, ClusterOperator/kube-apiserver]}
      - {alert: [etcdHighNumberOfLeaderChanges, etcdGRPC*Slow, KubeAPIErrorBudgetBurn]}
subject: ClusterOperator/etcd
explains: [Etcd/cluster, 'Pod/openshift-etcd/etcd-*', 'Alert/etcdHigh*', 'Alert/etcdGRPC*', Alert/etcdMemberCommunicationSlow, Alert/KubeAPIErrorBudgetBurn]
fires:
  persistent:
    - {log: *etcd, line: &line '{"level":"warn","msg":"slow fdatasync","took":"2.41s","expected-duration":"1s"}', count: 12}
  alert:
    - {alert: etcdHighFsyncDurations}
quiet:
  one burst:
    - {log: *etcd, line: *line, count: 3}
