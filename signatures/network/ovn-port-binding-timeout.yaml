title: OVN does not wire up new pods on {node} in time
severity: critical
role: symptom
summary: >-
  Pod sandboxes time out waiting for the OVS port binding or the OVN pod annotation. ovn-controller
  or ovnkube-controller is overloaded, stuck or cut off from its database.
remedy: >-
  If one node is affected, check its CPU load and its ovnkube-node pod. If all are, check the OVN
  control plane and databases.
commands:
  - {why: List the OVN pods, run: oc -n openshift-ovn-kubernetes get pods -o wide}
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/cni/ovs.go
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/cni/cni.go
match:
  - failing: Pod
    regex: 'timed out waiting for OVS port binding|failed to get pod annotation: timed out'
    bind:
      node: self.?spec.nodeName.orValue('NODE')
fires:
  binding:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:05 [10.128.2.5/23]'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:05 [10.128.2.5/23]'
