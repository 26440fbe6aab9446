---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Network
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: cluster
  status:
    networkType: OVNKubernetes
kind: NetworkList
metadata:
  resourceVersion: '8120'
