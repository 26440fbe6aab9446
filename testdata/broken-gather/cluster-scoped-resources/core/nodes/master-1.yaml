---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2025-02-03T07:40:00Z'
  labels:
    node-role.kubernetes.io/master: ''
  name: master-1
status:
  addresses:
  - address: 192.0.2.11
    type: InternalIP
  conditions:
  - lastTransitionTime: '2025-03-11T09:12:40Z'
    message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: Ready
  nodeInfo:
    kubeletVersion: v1.29.10
