title: 'etcd has lost quorum: half or more of its members are down'
severity: critical
role: cause
summary: >-
  etcd needs a majority of its members to elect a leader and accept writes. Without one the API
  servers fail, controllers lose their leases, and every status in the cluster goes stale. Running
  containers carry on.
remedy: >-
  Bring the stopped members or their nodes back first; quorum returns by itself. If they are lost
  for good, follow the documented quorum restore or restore from a backup. Do not remove members or
  reboot the survivor.
commands:
  - why: See which members run
    run: oc -n openshift-etcd get pods -l app=etcd -o wide
  - why: Check from a control-plane node if the API is down
    run: sudo crictl ps -a --name etcd
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/etcdmemberscontroller/etcdmemberscontroller.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdInsufficientMembers.md
match:
  - any:
      - {object: Etcd.operator.openshift.io/cluster, condition: EtcdMembersAvailable=False, reason: NoQuorum}
      - {object: ClusterOperator/etcd, condition: Available=False, reason: NoQuorum}
      - file: etcd_info/endpoint_health.json
        where: >-
          cel.bind(all, self.filter(e, e.?endpoint.orValue('').startsWith('https')),
            size(all) > 1 && 2 * size(all.filter(e, e.?health.orValue(false))) <= size(all))
  - {alert: [etcdInsufficientMembers, etcdNoLeader], optional: true}
subject: Etcd/cluster
explains: [ClusterOperator/etcd, Alert/etcdInsufficientMembers, Alert/etcdNoLeader, Alert/etcdMembersDown]
fires:
  operator:
    - {object: Etcd.operator.openshift.io/cluster, condition: EtcdMembersAvailable=False, reason: NoQuorum, message: '1 of 3 members are available, master-1 is unhealthy, master-2 is unhealthy'}
  health check:
    - file: etcd_info/endpoint_health.json
      with: [{endpoint: 'https://192.0.2.1:2379', health: true}, {endpoint: 'https://192.0.2.2:2379', health: false}, {endpoint: 'https://192.0.2.3:2379', health: false}]
quiet:
  socket aliases:
    - file: etcd_info/endpoint_health.json
      with: [{endpoint: 'https://192.0.2.1:2379', health: true}, {endpoint: 'https://192.0.2.2:2379', health: true}, {endpoint: 'unixs://192.0.2.1:0', health: false}, {endpoint: 'unixs://192.0.2.2:0', health: false}]
