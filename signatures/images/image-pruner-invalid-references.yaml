title: The image pruner stops at invalid image references
severity: warning
role: cause
summary: >-
  Some workloads hold image references that do not parse, so the pruner changes nothing and its job fails.
  That keeps the image-registry operator Degraded.
remedy: >-
  Correct the objects listed in the pruner log, or let the pruner ignore them. Then delete the failed
  jobs.
commands:
  - why: List the pruner pods, whose logs name the objects
    run: oc -n openshift-image-registry get pods
  - why: Ignore invalid references
    run: oc patch imagepruner cluster --type merge -p '{"spec":{"ignoreInvalidImageReferences":true}}'
    warning: An image that only such a reference points to may be pruned.
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/prune/images/images.go
match:
  - log: pod/openshift-image-registry/image-pruner
    regex: objects have invalid references|failed to build graph - no changes made
    within: 48h
  - failing:
      - ClusterOperator/image-registry
      - ImagePruner
    regex: ImagePrunerDegraded|backoff limit
explains:
  - ClusterOperator/image-registry
  - ImagePruner/cluster
  - Job/openshift-image-registry/image-pruner-*
  - Pod/openshift-image-registry/image-pruner-*
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
    - log: pod/openshift-image-registry/image-pruner
      line: &line 'error: failed to build graph - no changes made'
      count: 1
      age: 9h
quiet:
  a later run passed:
    - log: pod/openshift-image-registry/image-pruner
      line: *line
      count: 1
      age: 9h
