title: The installed operator declares itself not upgradeable, so {name} stays Pending
severity: warning
role: cause
summary: >-
  The running version has set Upgradeable=False in its OperatorCondition, and OLM holds the new CSV in
  {namespace} until that clears.
remedy: >-
  Resolve what the message of the condition names; the update then goes on by itself.
commands:
  - why: Read the condition
    run: oc -n {namespace} get operatorconditions -o yaml
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
match:
  - object: ClusterServiceVersion
    field: status.message
    where: self.?status.reason.orValue('') in ['OperatorConditionNotUpgradeable']
    for: 30m
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Pending
          reason: OperatorConditionNotUpgradeable
          message: &message 'operator is not upgradeable: the operator is not upgradeable: a migration is running'
quiet:
  a copy:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Copied
          message: *message
