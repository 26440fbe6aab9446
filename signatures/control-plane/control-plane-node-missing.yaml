title: The cluster has only {count} of its 3 control-plane nodes
severity: critical
role: cause
summary: >-
  The control plane is meant to be highly available, but only {count} Node objects have the
  control-plane role. A node was deleted, lost its role label or never joined. etcd has no member to
  spare and its operator holds back rollouts.
remedy: >-
  Restore the label if it was removed. Otherwise find out why the machine has not registered,
  including pending certificate requests, or replace it together with its etcd member.
commands:
  - why: List the nodes and their roles
    run: oc get nodes -o wide
  - why: Look for a machine or a request that waits
    run: oc get machines.machine.openshift.io,csr -A
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/release-4.14/pkg/operator/ceohelpers/bootstrap.go
match:
  - failing: ClusterOperator/etcd
    regex: 'not fault tolerant|nodes are required, but only|healthy member\(s\) out of the|members are available'
    bind:
      count: >-
        string(size(objects['Node'].filter(n, n.?metadata.labels.orValue({}).exists(l,
          l in ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/control-plane']))))
  - object: Infrastructure/cluster
    field: status.controlPlaneTopology
    regex: '^HighlyAvailable$'
    where: "vars.count in ['1', '2']"
  - not: {failing: Node, where: "'node-role.kubernetes.io/master' in self.?metadata.labels.orValue({})"}
at_fault: MachineConfigPool/master
fires:
  two:
    - &co {object: ClusterOperator/etcd, condition: Degraded=True, message: 'etcd cluster has quorum of 2 which is not fault tolerant'}
    - &node {object: Node/master-0, with: &role {metadata: {labels: {node-role.kubernetes.io/master: ''}}}}
    - {object: Node/master-1, with: *role}
    - {object: Infrastructure.config.openshift.io/cluster, with: {status: {controlPlaneTopology: HighlyAvailable}}}
quiet:
  single node:
    - *co
    - *node
    - {object: Infrastructure.config.openshift.io/cluster, with: {status: {controlPlaneTopology: SingleReplica}}}
