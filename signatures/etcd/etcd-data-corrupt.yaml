title: The data of etcd member {name} is corrupt, so it cannot start
severity: critical
role: cause
summary: >-
  etcd stops while it reads its write-ahead log, snapshot or database file in /var/lib/etcd. The
  files are damaged or incomplete, typically after a power loss, a full disk or a storage fault.
  Restarting does not repair them.
remedy: >-
  With the other members healthy, follow the documented procedure for replacing an unhealthy etcd
  member: remove it from the member list, move /var/lib/etcd/member aside on its node, and let the
  operator add it again. If no majority is healthy, restore from a backup.
commands:
  - why: Read why it stops
    run: oc -n openshift-etcd logs {name} -c etcd --previous --tail=50
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/server.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/wal/wal.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/raft/log.go
match:
  - any:
      - failing: Pod/etcd-*
        namespace: openshift-etcd
        regex: &damage '(?:walpb|wal|snap): crc mismatch|failed to find database snapshot file|failed to recover v3 backend from snapshot|Was the raft log corrupted|max entry size limit exceeded|freepages: failed to get all reachable pages|found data inconsistency with peers|wal: file not found'
        bind: {pod: self.metadata.name}
      - {log: &etcd pod/openshift-etcd/etcd, regex: *damage, within: 30m, bind: {pod: self.pod}}
  - {failing: 'Pod/{pod}', namespace: openshift-etcd}
subject: 'Pod/openshift-etcd/{pod}'
explains: [ClusterOperator/etcd, Etcd/cluster]
fires:
  bad checksum:
    - {object: Pod/etcd-master-0, namespace: openshift-etcd, condition: Ready=False}
    - &line {log: *etcd, pod: etcd-master-0, line: '{"level":"fatal","msg":"discovery failed","error":"walpb: crc mismatch"}'}
quiet:
  since replaced:
    - {object: Pod/etcd-master-0, namespace: openshift-etcd, condition: Ready=True}
    - *line
