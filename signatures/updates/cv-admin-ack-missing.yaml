title: The next minor update needs an administrator's acknowledgement
severity: info
role: risk
summary: >-
  The cluster will refuse the next minor version until the admin-acks ConfigMap acknowledges its
  changes, usually removed APIs. Patch updates and running workloads are not affected.
remedy: >-
  Before that update, read the gate, check who still calls the removed APIs, and set the key of the
  gate to "true" in admin-acks in openshift-config.
commands:
  - why: Read the gates
    run: oc -n openshift-config-managed get configmap admin-gates -o yaml
  - why: See which removed APIs are in use
    run: oc get apirequestcounts
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.16/pkg/cvo/upgradeable.go
match:
  - {object: ClusterVersion/version, condition: 'Upgradeable*=False', reason: AdminAckRequired}
  - not: {object: ClusterVersion/version, condition: ReleaseAccepted=False, regex: AdminAckRequired}
fires:
  gate open:
    - {object: ClusterVersion/version, condition: Upgradeable=False, reason: AdminAckRequired, message: Kubernetes 1.29 removes several APIs}
quiet:
  acknowledged:
    - {object: ClusterVersion/version, condition: Upgradeable=True}
