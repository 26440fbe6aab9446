title: 'The update stops at {resource} {object}: the object in the cluster conflicts with the release'
severity: critical
role: cause
summary: >-
  The cluster-version operator merges its manifest into the existing {resource} {object}, and the
  API server rejects the result as invalid. The object was changed by hand or by a tool, or holds a
  field that cannot be changed in place.
remedy: >-
  Compare the object with the error and undo the local change. If the field is immutable, save the
  object and delete it so that the operator creates it afresh; never do that to a CRD or a
  namespace.
commands:
  - why: Find the full error
    run: oc -n openshift-cluster-version logs deployment/cluster-version-operator | grep 'error running apply'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
match:
  - object: ClusterVersion/version
    condition: Failing=True
    regex: 'Could not update (?<resource>[a-z]+) "(?<object>[^"]+)"'
  - log: pod/openshift-cluster-version/cluster-version-operator
    regex: 'error running apply for (?<resource>[a-z]+) \\*"(?<object>[^"\\]+).* is invalid: \[?(?:spec|metadata|data|roleRef|type)\b'
    within: 20m
fires:
  immutable selector:
    - &cv {object: ClusterVersion/version, condition: Failing=True, message: 'Could not update deployment "openshift-example/operator" (12 of 900): the object is invalid'}
    - {log: &log pod/openshift-cluster-version/cluster-version-operator, line: 'error running apply for deployment "openshift-example/operator" (12 of 900): Deployment.apps "operator" is invalid: spec.selector: Invalid value: "x": field is immutable'}
quiet:
  timeout:
    - *cv
    - {log: *log, line: 'error running apply for deployment "openshift-example/operator" (12 of 900): context deadline exceeded'}
