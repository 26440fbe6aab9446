title: The last image pruner job failed and keeps image-registry Degraded
severity: warning
role: symptom
summary: >-
  The operator stays Degraded until a pruner job succeeds or the failed jobs are deleted, even if the
  reason has passed. The job runs once a day by default, and fails when the registry or the API is down
  at that time.
remedy: >-
  Read the log of the failed job. If its cause is gone, delete the failed jobs.
commands:
  - why: List the pruner jobs
    run: oc -n openshift-image-registry get jobs
  - why: Clear the failed jobs
    run: oc -n openshift-image-registry delete jobs -l created-by=image-pruner
    warning: Deletes the pruner jobs with their logs.
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/operator/status.go
match:
  - object: ClusterOperator/image-registry
    condition: Degraded=True
    regex: '^ImagePrunerDegraded: Job'
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
quiet:
  the registry is ready:
    - object: ClusterOperator/image-registry
      condition: Available=True
      message: The registry is ready
