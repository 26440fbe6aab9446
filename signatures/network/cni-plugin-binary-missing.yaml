title: The CNI plugin binary {plugin} is missing on the node
severity: critical
role: cause
summary: >-
  A network configuration has type {plugin}, and no such binary is in the CNI directory of the node.
  The type is misspelt, its installer has not run there, or a removed product left its configuration
  behind.
remedy: >-
  Correct or remove the configuration, or repair the DaemonSet that installs the plugin.
commands:
  - {why: List the attachments, run: oc get network-attachment-definitions -A}
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
  - {why: Check the installers, run: oc -n openshift-multus get pods -o wide}
references:
  - https://github.com/openshift/multus-cni/blob/main/vendor/github.com/containernetworking/cni/pkg/invoke/find.go
match:
  - any:
      - failing: Pod
        regex: failed to find plugin \\*"(?<plugin>[\w.-]+)\\*" in path
      - event: FailedCreatePodSandBox
        regex: failed to find plugin \\*"(?<plugin>[\w.-]+)\\*" in path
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
      message: 'Failed to create pod sandbox: failed to find plugin "cnv-bridge" in path [/var/lib/cni/bin]'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: failed to find plugin "cnv-bridge" in path [/var/lib/cni/bin]'
