title: A new etcd member was added but has not started
severity: warning
role: symptom
summary: >-
  The member list holds a member that has never contacted the cluster. Its etcd pod is not running
  on the new node, or port 2380 is blocked between the nodes. No further member can be added until
  it starts or is removed.
remedy: >-
  Check the etcd pod on the new node and that ports 2379 and 2380 are open both ways. If the node is
  gone, remove the member.
commands:
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
  - why: See which members run
    run: oc -n openshift-etcd get pods -l app=etcd -o wide
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/etcdmemberscontroller/etcdmemberscontroller.go
match:
  - {object: Etcd.operator.openshift.io/cluster, condition: EtcdMembersProgressing=True, reason: MembersNotStarted, for: 15m}
fires:
  stuck:
    - {object: Etcd.operator.openshift.io/cluster, condition: EtcdMembersProgressing=True, reason: MembersNotStarted, message: '3 of 4 members are available, NAME-PENDING-192.0.2.14 has not started'}
quiet:
  just added:
    - {object: Etcd.operator.openshift.io/cluster, condition: EtcdMembersProgressing=True, reason: MembersNotStarted, age: 2m}
