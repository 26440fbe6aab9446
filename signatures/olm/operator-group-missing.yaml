title: Namespace {namespace} has no OperatorGroup, so its operators cannot be installed
severity: critical
role: cause
summary: >-
  OLM installs an operator only into a namespace with exactly one OperatorGroup, and {namespace} has none.
remedy: >-
  Create one OperatorGroup in the namespace, with target namespaces that the operator supports.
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
        where: self.?status.reason.orValue('') in ['NoOperatorGroup']
        for: 2m
      - object:
          - InstallPlan
          - Subscription.operators.coreos.com
        condition:
          - Installed=False
          - InstallPlanPending=True
          - InstallPlanFailed=True
        regex: no operator group found
        for: 2m
        where: >-
          self.kind != 'InstallPlan' || (objects['Subscription.operators.coreos.com'].exists(s, s.?status.installPlanRef.name.orValue('')
          == self.metadata.name) || !objects['Subscription.operators.coreos.com'].exists(s, s.?metadata.namespace.orValue('')
          == self.?metadata.namespace.orValue('') && s.?status.installPlanRef.name.orValue('') != ''))
explains:
  - Subscription/{namespace}/*
  - InstallPlan/{namespace}/*
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: NoOperatorGroup
          message: csv in namespace with no operatorgroups
quiet:
  a copy:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Failed
          reason: Copied
          message: csv in namespace with no operatorgroups
