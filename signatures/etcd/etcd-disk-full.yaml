title: '{name} cannot write: the filesystem under /var/lib/etcd is full'
severity: critical
role: cause
summary: >-
  etcd exits because it gets "no space left on device" when it writes its log or database. This is
  the node's disk, not the etcd quota. Old backups, audit logs and images on the same filesystem are
  the usual reason.
remedy: >-
  Free space on that node or grow the disk; the member restarts by itself. Delete nothing inside
  /var/lib/etcd/member.
commands:
  - why: Read why it stops
    run: oc -n openshift-etcd logs {name} -c etcd --previous --tail=50
  - why: Find its node
    run: oc -n openshift-etcd get pod {name} -o wide
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/raft.go
match:
  - {failing: Pod/etcd-*, namespace: openshift-etcd, regex: '/var/lib/etcd.*no space left on device'}
explains: [ClusterOperator/etcd, Etcd/cluster]
fires:
  full:
    - &pod
      object: Pod/etcd-master-0
      namespace: openshift-etcd
      with: {status: {containerStatuses: [{name: etcd, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}}
    - {log: &etcd pod/openshift-etcd/etcd, pod: etcd-master-0, line: '{"level":"fatal","msg":"failed to save Raft hard state and entries","error":"write /var/lib/etcd/member/wal/0.tmp: no space left on device"}'}
quiet:
  quota:
    - *pod
    - {log: *etcd, pod: etcd-master-0, line: 'etcdserver: mvcc: database space exceeded'}
