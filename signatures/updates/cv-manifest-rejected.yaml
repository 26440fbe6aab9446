title: The cluster-version operator cannot apply {resource} {object}
severity: critical
role: symptom
summary: >-
  The API server rejects the {resource} {object} from the release, and every later manifest waits
  behind it. The full error is only in the log of the operator. Common reasons are an admission
  webhook, a hand-edited object with an immutable field, or an aggregated API that is down.
remedy: >-
  Read the "error running apply" line for this object. Remove what rejects the write, or restore the
  object to its shipped form.
commands:
  - why: Find the full error
    run: oc -n openshift-cluster-version logs deployment/cluster-version-operator | grep 'error running apply'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
match:
  - object: ClusterVersion/version
    condition: Failing=True
    regex: 'Could not update (?<resource>[a-z]+) "(?<object>[^"]+)"'
    where: '!cluster.installing'
  - log: pod/openshift-cluster-version/cluster-version-operator
    regex: 'error running apply for (?<resource>[a-z]+) \\*"(?<object>[^"\\]+)'
    within: 20m
    optional: true
fires:
  invalid:
    - {object: ClusterVersion/version, condition: Failing=True, message: &text 'Could not update deployment "openshift-example/operator" (12 of 900): the object is invalid, possibly due to local cluster configuration'}
quiet:
  over:
    - {object: ClusterVersion/version, condition: Failing=False, message: *text}
