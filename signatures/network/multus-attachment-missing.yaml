title: NetworkAttachmentDefinition {space}/{attachment} does not exist
severity: critical
role: cause
summary: >-
  Pods request the secondary network {attachment} in their k8s.v1.cni.cncf.io/networks annotation,
  and Multus finds no such NetworkAttachmentDefinition in {space}. They stay in ContainerCreating.
remedy: >-
  Create the NetworkAttachmentDefinition in that namespace, or correct the annotation.
commands:
  - {why: List the attachments, run: oc get network-attachment-definitions -A}
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
references: ['https://github.com/openshift/multus-cni/blob/main/pkg/k8sclient/k8sclient.go']
match:
  - any:
      - failing: Pod
        regex: cannot find a network-attachment-definition \((?<attachment>[^)]+)\) in namespace \((?<space>[^)]+)\).*not found
      - event: FailedCreatePodSandBox
        regex: cannot find a network-attachment-definition \((?<attachment>[^)]+)\) in namespace \((?<space>[^)]+)\).*not found
        at_least: 5
        within: 5m
fires:
  missing:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: cannot find a network-attachment-definition (storage) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "storage" not found'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: cannot find a network-attachment-definition (storage) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "storage" not found'
