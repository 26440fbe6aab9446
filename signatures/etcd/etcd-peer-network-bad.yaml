title: The network between the etcd members is slow or drops traffic
severity: warning
role: cause
summary: >-
  Round trips between running etcd members take too long, or their send buffers overflow, while no
  disk is reported slow. Heartbeats arrive late, which leads to elections and API timeouts.
remedy: >-
  Measure latency and packet loss between the control-plane nodes on port 2380, and check MTU and
  link saturation. Members need round trips well under the 100 ms heartbeat.
commands:
  - why: See which members run
    run: oc -n openshift-etcd get pods -l app=etcd -o wide
  - why: Show the members, their leader and their size
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w table
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/peer.go
  - https://github.com/openshift/cluster-etcd-operator/blob/main/manifests/0000_90_etcd-operator_03_prometheusrule.yaml
match:
  - any:
      - {alert: etcdMemberCommunicationSlow}
      - {log: &etcd pod/openshift-etcd/etcd, regex: 'sending buffer is full \(overloaded network\).*"remote-peer-active":true', minutes: 4}
  - not: {alert: [etcdHighFsyncDurations, etcdHighCommitDurations]}
  - not: {log: *etcd, regex: 'slow fdatasync', within: 20m, at_least: 3}
subject: Etcd/cluster
explains: [ClusterOperator/etcd, Alert/etcdMemberCommunicationSlow, Alert/etcdHighNumberOfLeaderChanges, 'Alert/etcdGRPC*']
fires:
  slow round trips:
    - {alert: etcdMemberCommunicationSlow}
quiet:
  the peer is down:
    - {log: *etcd, line: '{"msg":"dropped internal Raft message since sending buffer is full (overloaded network)","remote-peer-active":false}', count: 12}
  the disk is slow:
    - {alert: etcdMemberCommunicationSlow}
    - {alert: etcdHighFsyncDurations}
