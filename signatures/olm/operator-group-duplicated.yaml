title: Namespace {namespace} has more than one OperatorGroup
severity: critical
role: cause
summary: >-
  With several OperatorGroups in {namespace}, OLM cannot choose one, and fails every operator in it (TooManyOperatorGroups).
  A second one often comes from GitOps or an install script.
remedy: >-
  Delete all OperatorGroups in the namespace but one.
commands:
  - why: Show the operator groups
    run: oc -n {namespace} get operatorgroups -o yaml
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/lib/scoped/querier.go
match:
  - any:
      - object: ClusterServiceVersion
        field: status.message
        where: self.?status.reason.orValue('') in ['TooManyOperatorGroups']
      - object:
          - InstallPlan
          - Subscription.operators.coreos.com
        condition:
          - Installed=False
          - InstallPlanPending=True
          - InstallPlanFailed=True
        regex: more than one operator group
        for: 2m
        where: >-
          self.kind != 'InstallPlan' || (objects['Subscription.operators.coreos.com'].exists(s, s.?status.installPlanRef.name.orValue('')
          == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s, s.?metadata.namespace.orValue('')
          == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('') != ''))
      - object: OperatorGroup
        condition: MultipleOperatorGroup=True
explains:
  - Subscription/{namespace}/*
  - InstallPlan/{namespace}/*
  - ClusterServiceVersion/{namespace}/*
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: TooManyOperatorGroups
          message: &message csv created in namespace with multiple operatorgroups, can't pick one automatically
quiet:
  a copy:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Copied
          message: *message
