---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    labels:
      app: openshift-apiserver
    name: apiserver-6c8f7d9b54-4kq7x
    namespace: openshift-apiserver
  spec:
    containers:
    - image: registry.example.com/ocp/apiserver:4.16
      name: openshift-apiserver
    nodeName: master-0
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Ready
    containerStatuses:
    - name: openshift-apiserver
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2025-02-03T08:10:00Z'
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    labels:
      app: openshift-apiserver
    name: apiserver-6c8f7d9b54-m2vzd
    namespace: openshift-apiserver
  spec:
    containers:
    - image: registry.example.com/ocp/apiserver:4.16
      name: openshift-apiserver
    nodeName: master-1
  status:
    conditions:
    - lastTransitionTime: '2025-03-11T09:12:40Z'
      reason: NodeNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - name: openshift-apiserver
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2025-02-03T08:10:00Z'
    phase: Running
kind: PodList
metadata:
  resourceVersion: '8120'
