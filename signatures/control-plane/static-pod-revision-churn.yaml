title: The control plane keeps rolling out new revisions because {input} keeps changing
severity: warning
role: cause
summary: >-
  Each change of {input} makes the operator in {namespace} restart its static pods on every
  control-plane node, and it has changed many times within the hour. Two controllers are probably
  fighting over a setting, or a tool keeps rewriting it.
remedy: >-
  Compare two successive revisions of {input} to see what flips, then stop whatever writes that
  setting, such as a GitOps tool or a policy.
commands:
  - why: See what triggers the revisions
    run: oc -n {namespace} get events --field-selector reason=RevisionTriggered
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/revisioncontroller/revision_controller.go
match:
  - event: RevisionTriggered
    regex: 'triggered by "(?:required |optional )?(?<input>(?:configmap|secret)/[\w.-]+) has changed'
    within: 1h
    at_least: 10
    bind: {operator: "self.?metadata.namespace.orValue('').replace('openshift-', '').replace('-operator', '')"}
  - object: ClusterVersion/version
    where: >-
      !cluster.installing && self.?status.history.orValue([]).all(h,
        h.?completionTime.hasValue() && epoch(h.completionTime) < now - 3600)
explains: ['ClusterOperator/{operator}']
fires:
  flapping:
    - &cv {object: ClusterVersion/version, with: {status: {history: [{version: 4.16.0, state: Completed, completionTime: ago(48h)}]}}}
    - {event: RevisionTriggered, about: Deployment/kube-apiserver-operator, namespace: openshift-kube-apiserver-operator, type: Normal, message: &text 'new revision 212 triggered by "required configmap/config has changed"', count: 14}
quiet:
  one change:
    - *cv
    - {event: RevisionTriggered, about: Deployment/kube-apiserver-operator, namespace: openshift-kube-apiserver-operator, type: Normal, message: *text, count: 2}
