title: ovnkube-node on {node} cannot get its client certificate
severity: critical
role: symptom
summary: >-
  ovnkube-node asks for a per-node certificate using the credentials of the kubelet, and got none.
  Either the network-node-identity approver is down, the kubelet certificate has expired, or the
  node name changed.
remedy: >-
  Look for pending certificate requests, and check the network-node-identity pods.
commands:
  - {why: List certificate requests, run: oc get csr}
  - {why: Check the approver, run: oc -n openshift-network-node-identity get pods -o wide}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/cmd/ovnkube/ovnkube.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/util/kube.go
match:
  - any:
      - failing: Pod
        namespace: openshift-ovn-kubernetes
        regex: failed to start the node certificate manager
        bind:
          pod: self.metadata.name
      - log:
          - pod/openshift-ovn-kubernetes/ovnkube-controller
          - pod/openshift-ovn-kubernetes/ovnkube-node
        regex: failed to start the node certificate manager
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-ovn-kubernetes
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/network]
fires:
  unsigned:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'F0115 11:59:00.000000 1 ovnkube.go:137] failed to start the node certificate manager: certificate was not signed: context deadline exceeded'
      pod: ovnkube-node-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ovn-kubernetes/ovnkube-controller
      line: 'F0115 11:59:00.000000 1 ovnkube.go:137] failed to start the node certificate manager: certificate was not signed: context deadline exceeded'
      pod: ovnkube-node-a
      node: worker-0
