title: 'Operator {name} cannot update Deployment {deployment}: its selector is immutable'
severity: critical
role: cause
summary: >-
  The new version of the operator changes the label selector of its Deployment, which Kubernetes does
  not allow. The update stays failed.
remedy: >-
  Delete the old Deployment; OLM creates it again from the new CSV.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Remove the old Deployment
    run: oc -n {namespace} delete deployment {deployment}
    warning: Stops the operator until OLM has recreated it.
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/validation/validation.go
match:
  - object: ClusterServiceVersion
    field: status.message
    regex: 'Deployment\.apps "(?<deployment>[^"]+)" is invalid: spec\.selector.*field is immutable'
    where: self.?status.reason.orValue('') != 'Copied'
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: InstallComponentFailed
          message: &message 'install strategy failed: Deployment.apps "widgets" is invalid: spec.selector: Invalid value: "app=widgets": field is immutable'
quiet:
  a copy:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Copied
          message: *message
