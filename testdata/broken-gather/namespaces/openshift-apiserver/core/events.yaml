---
apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-03-11T09:12:40Z'
  involvedObject:
    kind: Pod
    name: apiserver-6c8f7d9b54-m2vzd
    namespace: openshift-apiserver
  kind: Event
  lastTimestamp: '2025-03-11T09:12:40Z'
  message: Node is not ready
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: apiserver-6c8f7d9b54-m2vzd.182bb6c1
    namespace: openshift-apiserver
  reason: NodeNotReady
  type: Warning
kind: EventList
metadata:
  resourceVersion: '8120'
