title: Operator {name} conflicts with another installation that owns the same APIs
severity: critical
role: cause
summary: >-
  Another operator provides the same CRDs for the same namespaces, so OLM fails this CSV with an owner
  conflict. Usually the operator is installed both cluster-wide and in one namespace.
remedy: >-
  Keep one installation, and delete the Subscription and CSV of the other.
commands:
  - why: Find both installations
    run: oc get subscriptions.operators.coreos.com -A
  - why: Show the operator groups
    run: oc -n {namespace} get operatorgroups -o yaml
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
match:
  - object: ClusterServiceVersion
    field: status.message
    where: self.?status.reason.orValue('') in ['InterOperatorGroupOwnerConflict', 'OwnerConflict']
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: InterOperatorGroupOwnerConflict
          message: &message intersecting operatorgroups provide the same apis
quiet:
  a copy:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Copied
          message: *message
