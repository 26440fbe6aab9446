title: 'The clocks of the control-plane nodes disagree: etcd reports high clock drift'
severity: warning
role: cause
summary: >-
  etcd members keep measuring more than a second between their clocks, so time synchronisation is
  not working on at least one control-plane node. Skew makes fresh certificates and tokens look
  invalid and upsets leases.
remedy: >-
  Check chrony on each control-plane node and make sure that its NTP servers are reachable. On
  virtual machines, also check the hypervisor's clock.
commands:
  - why: Check time synchronisation, here and on the other control-plane nodes
    run: for n in $(oc get nodes -l node-role.kubernetes.io/master -o name); do oc debug $n -- chroot /host chronyc tracking; done
references:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/probing_status.go
match:
  - {log: &etcd pod/openshift-etcd/etcd, regex: 'prober found high clock drift', minutes: 3}
subject: Etcd/cluster
explains: [ClusterOperator/etcd]
fires:
  persistent:
    - {log: *etcd, line: &line '{"msg":"prober found high clock drift","clock-drift":"41.2s"}', count: 10}
quiet:
  once:
    - {log: *etcd, line: *line}
