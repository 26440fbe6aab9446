title: Kubelets are too far from the API server version for the next minor update
severity: info
role: risk
summary: >-
  The kube-apiserver operator blocks minor updates because some kubelets are, or would then be,
  outside the supported version skew. A paused pool or a RHEL or Windows worker that was never
  updated is the usual reason.
remedy: >-
  Bring the named nodes to the current release before the next minor update; unpause their pool if
  it is paused.
commands:
  - {why: Compare kubelet versions, run: oc get nodes -o wide}
  - {why: Look for pools that lag, run: oc get machineconfigpools}
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/kubeletversionskewcontroller/kubelet_version_skew_controller.go
match:
  - object: ClusterOperator/kube-apiserver
    condition: Upgradeable=False
    reason: KubeletMinorVersion(?:Unsupported|Ahead)
    where: '!cluster.updating'
fires:
  behind:
    - object: ClusterOperator/kube-apiserver
      condition: Upgradeable=False
      message: Kubelet minor versions on 3 nodes will not be supported in the next OpenShift minor version upgrade.
      reason: KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade
quiet:
  other blocker:
    - object: ClusterOperator/kube-apiserver
      condition: Upgradeable=False
      message: x
      reason: FeatureGates_RestrictedFeatureGates
