title: The IP address of a control-plane node changed, and etcd still expects the old one
severity: critical
role: cause
summary: >-
  etcd peer URLs and certificates are tied to the node's address. The node now reports {address},
  after a new DHCP lease or an added interface, so its member cannot start or its certificates do
  not cover it.
remedy: >-
  Give the node its original address back and pin it with a reservation or a node IP hint. If the
  new address has to stay, replace the etcd member and delete its certificate secrets so that they
  are issued again.
commands:
  - why: See the addresses of the nodes
    run: oc get nodes -l node-role.kubernetes.io/master -o wide
  - why: List the members
    run: oc -n openshift-etcd rsh -c etcdctl "$(oc -n openshift-etcd get pods -l app=etcd -o name | head -1)" etcdctl member list -w table
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/release-4.16/bindata/etcd/pod.yaml
  - https://github.com/openshift/cluster-etcd-operator/issues/575
match:
  - any:
      - failing: [ClusterOperator/etcd, Pod/etcd-*]
        regex: &expected 'Expected (?:node IP|etcd url host) to be (?<address>[0-9a-f.:]+) got'
      - {log: pod/openshift-etcd/etcd-ensure-env-vars, regex: *expected}
      - failing: [ClusterOperator/etcd, Etcd.operator.openshift.io]
        regex: 'SAN for the certificate \S+ does not include (?<address>[0-9a-f.:]+): '
      - failing: ClusterOperator/etcd
        regex: 'EtcdCertSignerControllerDegraded: .*certificate is valid for .*?, not (?<address>[0-9a-f.:]*[0-9a-f])'
at_fault: Etcd/cluster
explains: [ClusterOperator/etcd, Etcd/cluster]
fires:
  init container:
    - {log: pod/openshift-etcd/etcd-ensure-env-vars, line: &line 'Expected node IP to be 192.0.2.40 got 192.0.2.10'}
  certificate:
    - {object: ClusterOperator/etcd, condition: Degraded=True, message: 'EtcdCertSignerControllerDegraded: SAN for the certificate etcd-peer-master-0 does not include 192.0.2.40: x509: certificate is valid for 192.0.2.10, not 192.0.2.40'}
quiet:
  long ago:
    - {log: pod/openshift-etcd/etcd-ensure-env-vars, line: *line, age: 5h}
