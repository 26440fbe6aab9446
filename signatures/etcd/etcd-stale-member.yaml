title: etcd still lists member {member}, whose control-plane node no longer exists
severity: critical
role: cause
summary: >-
  The node {member} was deleted or replaced, but its member was never removed from etcd. The dead
  member counts towards quorum, so the operator stays Degraded and will not add a member for the
  replacement.
remedy: >-
  Take a backup, remove the member with etcdctl member remove, and delete its etcd-peer,
  etcd-serving and etcd-serving-metrics secrets. The operator then adds the new node.
commands:
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
  - why: Compare with the nodes
    run: oc get nodes -l node-role.kubernetes.io/master -o wide
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/clustermemberremovalcontroller/clustermemberremovalcontroller.go
match:
  - any:
      - object: ClusterOperator/etcd
        condition: Degraded=True
        regex: 'members are available,.*? (?<member>[\w.-]+) is unhealthy'
      - file: etcd_info/member_list.json
        field: members[].name
        regex: '^(?<member>[\w.-]+)$'
  - failing: [ClusterOperator/etcd, Etcd.operator.openshift.io]
    where: >-
      vars.member != 'etcd-bootstrap' &&
      size(objects['Node'].filter(n, 'node-role.kubernetes.io/master' in n.?metadata.labels.orValue({}))) > 1 &&
      !objects['Node'].exists(n, n.metadata.name.split('.')[0] == vars.member.split('.')[0])
subject: Etcd/cluster
explains: [ClusterOperator/etcd, Alert/etcdMembersDown]
fires:
  node gone:
    - &co {object: ClusterOperator/etcd, condition: Degraded=True, message: 'EtcdMembersDegraded: 2 of 3 members are available, master-2 is unhealthy'}
    - &node {object: Node/master-0, with: &role {metadata: {labels: {node-role.kubernetes.io/master: ''}}}}
    - {object: Node/master-1, with: *role}
quiet:
  node only down:
    - *co
    - *node
    - {object: Node/master-2, condition: Ready=Unknown, with: *role}
