---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: version
  spec:
    channel: stable-4.16
    clusterID: 7d0e2f64-51b8-4c3a-9e17-2a6b8c90d413
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-11T09:20:05Z'
      message: Cluster operators etcd, kube-apiserver are degraded
      reason: ClusterOperatorsDegraded
      status: 'True'
      type: Failing
    desired:
      version: 4.16.30
    history:
    - completionTime: '2025-02-03T08:15:00Z'
      startedTime: '2025-02-03T07:40:00Z'
      state: Completed
      version: 4.16.30
kind: ClusterVersionList
metadata:
  resourceVersion: '8120'
