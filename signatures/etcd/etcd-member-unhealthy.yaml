title: etcd member {member} is unhealthy, so the cluster cannot afford to lose another
severity: critical
role: symptom
summary: >-
  The etcd operator cannot get a healthy answer from {member}. It holds back etcd rollouts and
  control-plane drains until the member returns, because one more failure would end quorum.
remedy: >-
  Check the node {member} first, then the log of its etcd container. Do not reboot or drain another
  control-plane node meanwhile, and take a backup from a healthy member.
commands:
  - why: Check the node
    run: oc describe node {member}
  - why: Read the member's log
    run: oc -n openshift-etcd logs etcd-{member} -c etcd --tail=100
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/etcdcli/health.go
match:
  - object: ClusterOperator/etcd
    condition: Degraded=True
    regex: 'members are available,.*? (?<member>[\w.-]+) is unhealthy'
fires:
  one down:
    - {object: ClusterOperator/etcd, condition: Degraded=True, message: &text 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy'}
quiet:
  during a rollout:
    - {object: ClusterOperator/etcd, condition: Degraded=False, message: *text}
