title: A secondary network names a host interface that the node does not have
severity: critical
role: cause
summary: >-
  The macvlan, ipvlan or vlan plugin cannot find the master interface given in the
  NetworkAttachmentDefinition. Interface names differ between machines and can change with an
  operating system update.
remedy: >-
  Correct master in the attachment, create the interface on the node, or restrict the pods to nodes
  that have it.
commands:
  - {why: List the attachments, run: oc get network-attachment-definitions -A}
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
references:
  - https://github.com/containernetworking/plugins/blob/main/plugins/main/macvlan/macvlan.go
match:
  - any:
      - failing: Pod
        regex: 'failed to lookup master|error adding container to network \S+: Link not found'
      - event: FailedCreatePodSandBox
        regex: 'failed to lookup master|error adding container to network \S+: Link not found'
        at_least: 5
        within: 5m
fires:
  renamed:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: error adding container to network "storage": failed to lookup master "ens224": Link not found'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: error adding container to network "storage": failed to lookup master "ens224": Link not found'
