title: Open vSwitch is not running on {node}
severity: critical
role: cause
summary: >-
  The network plugin cannot connect to the Open vSwitch database socket of the host, so the
  ovsdb-server service is down there. No pod on the node can get a network.
remedy: >-
  Find out why ovsdb-server or ovs-vswitchd failed; a damaged conf.db or wrong ownership of
  /etc/openvswitch is typical. Start them again and reboot the node.
commands:
  - why: See the services
    run: oc debug node/{node} -- chroot /host systemctl status ovsdb-server ovs-vswitchd openvswitch
references: ['https://github.com/openvswitch/ovs/blob/main/utilities/ovs-vsctl.c']
match:
  - any:
      - failing: Pod
        namespace: [openshift-ovn-kubernetes, openshift-sdn]
        regex: 'openvswitch/db\.sock: database connection failed'
        bind:
          pod: self.metadata.name
      - log:
          - pod/openshift-ovn-kubernetes/ovnkube-controller
          - pod/openshift-ovn-kubernetes/ovnkube-node
          - pod/openshift-sdn/sdn
        regex: 'openvswitch/db\.sock: database connection failed'
        bind:
          pod: self.pod
  - failing: Pod
    namespace: [openshift-ovn-kubernetes, openshift-sdn]
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/network, 'Node/{node}']
fires:
  no socket:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'E0115 11:59:00.000000 1 ovs.go:1] ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)'
      pod: ovnkube-node-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'E0115 11:59:00.000000 1 ovs.go:1] ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)'
      pod: ovnkube-node-a
      node: worker-0
