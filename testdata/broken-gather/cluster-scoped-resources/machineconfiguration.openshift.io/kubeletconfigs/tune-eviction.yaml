---
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  creationTimestamp: '2025-03-11T09:04:10Z'
  managedFields:
  - manager: kubectl-create
    operation: Update
    time: '2025-03-11T09:04:10Z'
  name: tune-eviction
spec:
  kubeletConfig:
    imageGCHighThresholdPercent: 60
    imageGCLowThresholdPercent: 75
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/master: ''
