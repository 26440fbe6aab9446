title: '{name} has lost its data directory but is still in the etcd member list'
severity: critical
role: cause
summary: >-
  /var/lib/etcd is empty on this node, because it was reinstalled or the disk was wiped or not
  mounted, while the cluster still knows it as a started member. etcd cannot come back under that
  identity without its data.
remedy: >-
  If etcd has its own disk, check first that it is mounted. Otherwise remove the member with etcdctl
  member remove and delete its certificate secrets; the operator then adds it afresh.
commands:
  - why: Read why it stops
    run: oc -n openshift-etcd logs {name} -c etcd --previous --tail=50
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
references:
  - https://github.com/openshift/etcd/blob/main/openshift-tools/pkg/discover-etcd-initial-cluster/initial-cluster.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/server.go
match:
  - any:
      - failing: Pod/etcd-*
        namespace: openshift-etcd
        regex: &lost 'dataDir has been destroyed and must be removed|has already been bootstrapped'
        bind: {pod: self.metadata.name}
      - {log: &etcd pod/openshift-etcd/etcd, regex: *lost, bind: {pod: self.pod}}
  - {failing: 'Pod/{pod}', namespace: openshift-etcd}
subject: 'Pod/openshift-etcd/{pod}'
explains: [ClusterOperator/etcd, Etcd/cluster]
fires:
  reinstalled:
    - {object: Pod/etcd-master-0, namespace: openshift-etcd, condition: Ready=False}
    - {log: *etcd, pod: etcd-master-0, line: 'member "https://192.0.2.10:2380" dataDir has been destroyed and must be removed from the cluster'}
quiet:
  waiting to be added:
    - {object: Pod/etcd-master-0, namespace: openshift-etcd, condition: Ready=False}
    - {log: *etcd, pod: etcd-master-0, line: 'member "https://192.0.2.10:2380" not found in member list, check operator logs for possible scaling problems'}
