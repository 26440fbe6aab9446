title: etcd member {member} is registered at an IP address that its node no longer has
severity: critical
role: cause
summary: >-
  The peer URL of {member} in the etcd member list matches none of the addresses of that node. The
  node's IP changed or it was rebuilt under the same name, so the other members dial an address
  where nothing answers.
remedy: >-
  Give the node its original address back, or replace the member: remove it, delete its certificate
  secrets and let the operator add it at the new address.
commands:
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
  - why: See the node's address
    run: oc get node {member} -o wide
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/dnshelpers/util.go
match:
  - failing: [ClusterOperator/etcd, Etcd.operator.openshift.io]
    regex: '(?<member>[\w.-]+) is unhealthy'
  - file: etcd_info/member_list.json
    field: members[].name
    regex: '^(?<member>[\w.-]+)$'
    as: list
  - object: 'Node/{member}'
    field: status.addresses[].address
    where: >-
      list.members.exists(m, m.?name.orValue('') == vars.member && m.?peerURLs.orValue([]).exists(u,
        u.matches('//([0-9.]+|.[0-9a-f:]+.):2380$') &&
        !self.status.addresses.exists(a, u.contains('/' + a.address + ':') || u.contains('[' + a.address + ']'))))
subject: Etcd/cluster
explains: [ClusterOperator/etcd, 'Pod/openshift-etcd/etcd-{member}']
fires:
  new address:
    - &co {object: ClusterOperator/etcd, condition: Degraded=True, message: 'EtcdMembersDegraded: 2 of 3 members are available, master-0 is unhealthy'}
    - &list {file: etcd_info/member_list.json, with: {members: [{name: master-0, peerURLs: ['https://192.0.2.10:2380']}]}}
    - {object: Node/master-0, with: {status: {addresses: [{type: InternalIP, address: 192.0.2.40}]}}}
quiet:
  same address:
    - *co
    - *list
    - {object: Node/master-0, with: {status: {addresses: [{type: InternalIP, address: 192.0.2.10}]}}}
