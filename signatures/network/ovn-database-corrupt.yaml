title: The OVN database file on {node} is corrupt
severity: critical
role: cause
summary: >-
  ovsdb-server in {pod} cannot read its northbound or southbound database file, typically after a
  power loss or a full disk. OVN on that node cannot start.
remedy: >-
  Free disk space if needed, move the damaged ovnnb_db.db and ovnsb_db.db aside and delete the pod;
  OVN rebuilds them from the API. Before 4.14 the databases are a Raft cluster, so repair one member
  at a time.
commands:
  - why: Read the database logs
    run: oc -n openshift-ovn-kubernetes logs {pod} --all-containers --tail=50
  - {why: Check free space, run: 'oc debug node/{node} -- chroot /host df -h /var'}
references: ['https://github.com/openvswitch/ovs/blob/main/ovsdb/log.c']
match:
  - any:
      - failing: Pod
        namespace: openshift-ovn-kubernetes
        regex: '_db\.db: (?:cannot identify file type|unexpected file format|parse error at offset|\d+ bytes starting at offset)'
        bind:
          pod: self.metadata.name
      - log: [pod/openshift-ovn-kubernetes/nbdb, pod/openshift-ovn-kubernetes/sbdb]
        regex: '_db\.db: (?:cannot identify file type|unexpected file format|parse error at offset|\d+ bytes starting at offset)'
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-ovn-kubernetes
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  truncated file:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/nbdb
      line: 'ovsdb-server: ovsdb error: /etc/ovn/ovnnb_db.db: cannot identify file type'
      pod: ovnkube-node-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/nbdb
      line: 'ovsdb-server: ovsdb error: /etc/ovn/ovnnb_db.db: cannot identify file type'
      pod: ovnkube-node-a
      node: worker-0
