---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: dns
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.30
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: etcd
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-11T09:14:45Z'
      message: |-
        EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy
        NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-03-11 09:12:40 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)
      reason: EtcdMembers_UnhealthyMembers::NodeController_MasterNodesReady
      status: 'True'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.30
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: ingress
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.30
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: kube-apiserver
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-11T09:14:45Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "master-1"
        not ready since 2025-03-11 09:12:40 +0000 UTC because NodeStatusUnknown (Kubelet
        stopped posting node status.)'
      reason: NodeController_MasterNodesReady
      status: 'True'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.30
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-02-03T07:40:00Z'
    name: openshift-apiserver
  status:
    conditions:
    - lastTransitionTime: '2025-02-03T08:10:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-11T09:14:45Z'
      message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable
        for apiserver.openshift-apiserver ()'
      reason: APIServerDeployment_UnavailablePod
      status: 'True'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.30
kind: ClusterOperatorList
metadata:
  resourceVersion: '8120'
