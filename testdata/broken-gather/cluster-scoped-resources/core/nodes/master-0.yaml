---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2025-02-03T07:40:00Z'
  labels:
    node-role.kubernetes.io/master: ''
  name: master-0
status:
  addresses:
  - address: 192.0.2.10
    type: InternalIP
  conditions:
  - lastTransitionTime: '2025-02-03T08:10:00Z'
    message: kubelet is posting ready status
    reason: KubeletReady
    status: 'True'
    type: Ready
  nodeInfo:
    kubeletVersion: v1.29.10
