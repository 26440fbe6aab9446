title: The {name} operator does not support the managementState it was given
severity: critical
role: cause
summary: >-
  spec.managementState of the operator's resource holds a value that this operator does not accept,
  such as Removed, or a misspelled one. The operator reports Degraded and may stop reconciling.
remedy: >-
  Set spec.managementState back to Managed in the operator.openshift.io resource of this operator.
commands:
  - why: Find the resource under relatedObjects
    run: oc get clusteroperator {name} -o yaml
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/managementstatecontroller/management_state_controller.go
match:
  - {object: ClusterOperator, condition: Degraded=True, regex: 'Removed is not supported for \S+ operator|Unsupported management state "'}
fires:
  removed:
    - {object: ClusterOperator/kube-scheduler, condition: Degraded=True, message: &text 'ManagementStateDegraded: Removed is not supported for kube-scheduler operator'}
quiet:
  over:
    - {object: ClusterOperator/kube-scheduler, condition: Degraded=False, message: *text}
