---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: cluster
  status:
    controlPlaneTopology: HighlyAvailable
    platformStatus:
      type: VSphere
kind: InfrastructureList
metadata:
  resourceVersion: '8120'
