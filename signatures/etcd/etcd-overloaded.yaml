title: 'etcd is slow: requests take seconds or the leader misses its heartbeats'
severity: warning
role: symptom
summary: >-
  Over several minutes etcd took more than a second to apply requests, or its leader sent heartbeats
  late. A slow disk is the usual reason; starved CPU and very large list requests are the others.
  API timeouts and lost leases follow.
remedy: >-
  Check the fsync and commit latency of the control-plane disks, then CPU use and steal on those
  nodes. If both are fine, look for a client that lists large collections.
commands:
  - why: Check the load
    run: oc adm top nodes -l node-role.kubernetes.io/master
  - why: Show the members, their leader and their size
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w table
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/raft.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdGRPCRequestsSlow.md
match:
  - any:
      - {log: &etcd pod/openshift-etcd/etcd, regex: 'apply request took too long","took":"[0-9.m]*\ds"', minutes: 5}
      - {log: *etcd, regex: 'leader failed to send out heartbeat on time', minutes: 5}
subject: Etcd/cluster
explains: [ClusterOperator/etcd]
fires:
  seconds:
    - {log: *etcd, line: '{"msg":"apply request took too long","took":"3.2s","expected-duration":"200ms"}', count: 14}
quiet:
  milliseconds:
    - {log: *etcd, line: '{"msg":"apply request took too long","took":"230.5ms","expected-duration":"200ms"}', count: 14}
