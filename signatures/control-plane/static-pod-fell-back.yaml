title: A new kube-apiserver revision did not start, and the node fell back to revision {revision}
severity: critical
role: cause
summary: >-
  On a single-node cluster a monitor restores the last good revision when a new one does not become
  ready. The API works, but the latest configuration change is not in effect and is the likely
  reason for the failure.
remedy: >-
  Read the reason in the message, and undo or correct the last change to the API server's
  configuration. The operator then tries a new revision.
commands:
  - why: See the failed revision and its errors
    run: oc get kubeapiserver cluster -o jsonpath='{.status.nodeStatuses}'
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/staticpodfallback/static_pod_fallback_condition.go
match:
  - failing: [ClusterOperator/kube-apiserver, KubeAPIServer]
    regex: 'a static pod \S+ was rolled back to revision (?<revision>\d+)'
explains: [ClusterOperator/kube-apiserver]
fires:
  fell back:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: &text 'StaticPodFallbackRevisionDegraded: a static pod kube-apiserver-master-0 was rolled back to revision 8 due to CrashLooping'}
quiet:
  over:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=False, message: *text}
