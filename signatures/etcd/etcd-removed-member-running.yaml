title: '{name} was removed from the etcd cluster but still starts with its old data'
severity: critical
role: cause
summary: >-
  The member list no longer holds this member, while its node still has the old data directory. etcd
  cannot rejoin under a removed identity, so the container exits each time.
remedy: >-
  With the other members healthy, move /var/lib/etcd/member aside on that node and force an etcd
  redeployment. The operator adds the node as a new member.
commands:
  - why: Read why it stops
    run: oc -n openshift-etcd logs {name} -c etcd --previous --tail=50
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/server.go
  - https://github.com/openshift/etcd/blob/main/openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go
match:
  - any:
      - failing: Pod/etcd-*
        namespace: openshift-etcd
        regex: &removed 'member has been permanently removed from the cluster|not found in member list but dataDir exists'
        bind: {pod: self.metadata.name}
      - {log: &etcd pod/openshift-etcd/etcd, regex: *removed, bind: {pod: self.pod}}
  - {failing: 'Pod/{pod}', namespace: openshift-etcd}
subject: 'Pod/openshift-etcd/{pod}'
explains: [ClusterOperator/etcd, Etcd/cluster]
fires:
  removed:
    - {object: Pod/etcd-master-0, namespace: openshift-etcd, condition: Ready=False}
    - &line {log: *etcd, pod: etcd-master-0, line: '{"level":"warn","msg":"server error","error":"the member has been permanently removed from the cluster"}'}
quiet:
  rejoined:
    - {object: Pod/etcd-master-0, namespace: openshift-etcd, condition: Ready=True}
    - *line
