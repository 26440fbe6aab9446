title: VMXNET3 tunnel offload on vSphere probably drops overlay traffic between nodes
severity: warning
role: cause
summary: >-
  Aggregated APIs fail while nodes and pods are healthy, on a release whose VMXNET3 driver corrupts
  VXLAN and Geneve packets when UDP tunnel or checksum offload is on. It affects virtual hardware
  version 14 and later.
remedy: >-
  Turn off tx-udp_tnl-segmentation, tx-udp_tnl-csum-segmentation and tx-checksum-ip-generic on each
  node with ethtool. Update to a release that does so at boot.
commands:
  - {why: List the nodes to inspect with ethtool -k, run: oc get nodes -o wide}
references:
  - https://github.com/openshift/machine-config-operator/pull/2495
  - https://github.com/openshift/machine-config-operator/pull/2734
  - https://github.com/okd-project/okd/issues/430
match:
  - failing: [ClusterOperator/openshift-apiserver, ClusterOperator/authentication]
    regex: APIServicesAvailable.*(?:503|unable to handle the request|deadline exceeded)
    where: cluster.platform == 'VSphere' && cluster.minor in [7, 8]
  - {not: {failing: [Node, ClusterOperator/etcd]}}
  - not:
      failing: Pod
      namespace:
        - openshift-apiserver
        - openshift-oauth-apiserver
        - openshift-sdn
        - openshift-ovn-kubernetes
at_fault: Network/cluster
explains: [ClusterOperator/openshift-apiserver, ClusterOperator/authentication, APIService/*, Network/cluster]
fires:
  '4.7':
    - {version: 4.7.2}
    - object: Infrastructure.config.openshift.io/cluster
      with: {status: {platform: VSphere, platformStatus: {type: VSphere}}}
    - object: ClusterOperator/openshift-apiserver
      condition: Available=False
      message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'
    - {object: Node/master-0, condition: Ready=True}
quiet:
  '4.14':
    - {version: 4.14.2}
    - object: Infrastructure.config.openshift.io/cluster
      with: {status: {platform: VSphere, platformStatus: {type: VSphere}}}
    - object: ClusterOperator/openshift-apiserver
      condition: Available=False
      message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'
    - {object: Node/master-0, condition: Ready=True}
