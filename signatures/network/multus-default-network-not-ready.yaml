title: Pods on {node} get no network because the default network plugin is not ready
severity: critical
role: symptom
summary: >-
  Multus waits for the file that ovnkube-node or sdn writes once it is up. The fault lies in that
  pod on {node}, not in Multus or in the waiting pods.
remedy: >-
  Read the log of the ovnkube-node or sdn pod on the node.
commands:
  - why: Find the network pods of the node
    run: oc get pods -A -o wide --field-selector spec.nodeName={node}
references: ['https://github.com/openshift/multus-cni/blob/main/pkg/multus/multus.go']
match:
  - failing: Pod
    regex: still waiting for readinessindicatorfile
    bind:
      node: self.?spec.nodeName.orValue('NODE')
fires:
  waiting:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf'
