title: The sample image streams cannot be imported
severity: warning
role: symptom
summary: >-
  The samples operator is Degraded because image stream imports keep failing. The cluster cannot reach
  registry.redhat.io, as when it is disconnected, or the pull secret has no valid credentials for it.
  Only the samples are affected.
remedy: >-
  Restore access, point samplesRegistry at a mirror, or remove the samples.
commands:
  - why: See the import errors
    run: oc -n openshift-cluster-samples-operator get configmaps -o yaml
  - why: Remove the samples
    run: oc patch configs.samples.operator.openshift.io cluster --type merge -p '{"spec":{"managementState":"Removed"}}'
    warning: Deletes the sample image streams and templates.
references:
  - https://github.com/openshift/cluster-samples-operator/blob/main/pkg/util/util.go
  - https://github.com/okd-project/okd/issues/58
match:
  - object: ClusterOperator/openshift-samples
    condition: Degraded=True
    reason: FailedImageImports
fires:
  failing now:
    - object: ClusterOperator/openshift-samples
      condition: Degraded=True
      reason: FailedImageImports
      message: Samples installed, with image import failures
quiet:
  not degraded:
    - object: ClusterOperator/openshift-samples
      condition: Degraded=False
      reason: FailedImageImports
      message: Samples installed
