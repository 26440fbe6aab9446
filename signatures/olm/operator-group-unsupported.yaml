title: The OperatorGroup in {namespace} selects an install mode that {name} does not support
severity: critical
role: cause
summary: >-
  The target namespaces of the OperatorGroup do not fit the install modes of the operator, so its CSV
  fails with UnsupportedOperatorGroup.
remedy: >-
  Change targetNamespaces to a mode that the CSV supports, or install the operator in a namespace of its
  own.
commands:
  - why: Show the operator groups
    run: oc -n {namespace} get operatorgroups -o yaml
  - why: Show the supported modes
    run: oc -n {namespace} get clusterserviceversion {name} -o 'jsonpath={.spec.installModes}'
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
match:
  - object: ClusterServiceVersion
    field: status.message
    where: self.?status.reason.orValue('') in ['UnsupportedOperatorGroup']
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: UnsupportedOperatorGroup
          message: &message AllNamespaces InstallModeType not supported, cannot configure to watch all namespaces
quiet:
  a copy:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Copied
          message: *message
