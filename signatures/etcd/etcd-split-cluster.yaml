title: The etcd members belong to different clusters (cluster ID mismatch)
severity: critical
role: cause
summary: >-
  Members reject each other because their data directories carry different cluster IDs. That follows
  a restore that left old data on some nodes, or a node from another installation. API servers may
  give different answers depending on the member they reach.
remedy: >-
  Decide which member holds the right data and back it up. On the others, stop etcd and move
  /var/lib/etcd/member aside, then let the operator add them again.
commands:
  - why: Compare cluster_id across the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl endpoint status -w json
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/http.go
match:
  - any:
      - {log: &etcd pod/openshift-etcd/etcd, regex: 'cluster ID mismatch', minutes: 3}
      - {failing: Pod/etcd-*, namespace: openshift-etcd, regex: 'cluster ID mismatch'}
      - file: etcd_info/endpoint_status.json
        field: '[].Status.header.cluster_id'
        where: >-
          cel.bind(ids, self.filter(e, e.?Status.header.cluster_id.hasValue()).map(e, e.Status.header.cluster_id),
            ids.exists(i, i != ids[0]))
subject: Etcd/cluster
explains: [ClusterOperator/etcd, 'Pod/openshift-etcd/etcd-*']
fires:
  two ids:
    - {file: etcd_info/endpoint_status.json, with: [{Status: {header: {cluster_id: 11}}}, {Status: {header: {cluster_id: 12}}}]}
  log:
    - {log: *etcd, line: '{"msg":"request cluster ID mismatch"}', count: 8}
quiet:
  one id:
    - {file: etcd_info/endpoint_status.json, with: [{Status: {header: {cluster_id: 11}}}, {Status: {header: {cluster_id: 11}}}]}
