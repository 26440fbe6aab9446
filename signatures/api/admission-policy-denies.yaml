title: ValidatingAdmissionPolicy {policy} denies requests of {kind} {name}
severity: critical
role: cause
summary: >-
  The API server rejects the writes of this component because they fail the policy {policy}. The
  controller retries without end, so its objects are never created or updated.
remedy: >-
  Change the object so that it passes, or narrow the policy's binding so that it leaves this
  namespace out.
commands:
  - why: Read the policy
    run: oc get validatingadmissionpolicy {policy} -o yaml
  - why: Find its bindings
    run: oc get validatingadmissionpolicybindings
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/policy/validating/dispatcher.go
match:
  - failing: [ClusterOperator, ClusterVersion, Deployment, DaemonSet, StatefulSet, Job]
    regex: "ValidatingAdmissionPolicy '(?<policy>[^']+)' (?:with binding '[^']+' )?denied request"
at_fault: ValidatingAdmissionPolicy/{policy}
fires:
  denied:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: "ValidatingAdmissionPolicy 'labels' with binding 'all' denied request: team label is required"}
quiet:
  only warned:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: "Validation failed for ValidatingAdmissionPolicy 'labels' with binding 'all': team label is required"}
