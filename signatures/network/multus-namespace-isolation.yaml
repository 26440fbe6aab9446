title: Pods refer to a NetworkAttachmentDefinition in another namespace, {target}
severity: critical
role: cause
summary: >-
  Multus namespace isolation lets a pod use only the attachments of its own namespace and of a few
  shared ones such as default. These pods ask for one in {target}.
remedy: >-
  Copy the NetworkAttachmentDefinition into the namespace of the pod, or into default, and update
  the annotation.
commands:
  - {why: List the attachments, run: oc get network-attachment-definitions -A}
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
references: ['https://github.com/openshift/multus-cni/blob/main/pkg/k8sclient/k8sclient.go']
match:
  - any:
      - failing: Pod
        regex: namespace isolation enabled, annotation violates permission.*target namespace (?<target>[a-z0-9-]+)
      - event: FailedCreatePodSandBox
        regex: namespace isolation enabled, annotation violates permission.*target namespace (?<target>[a-z0-9-]+)
        at_least: 5
        within: 5m
fires:
  foreign:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: GetNetworkDelegates: namespace isolation enabled, annotation violates permission, pod is in namespace shop but refers to target namespace lab'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: GetNetworkDelegates: namespace isolation enabled, annotation violates permission, pod is in namespace shop but refers to target namespace lab'
