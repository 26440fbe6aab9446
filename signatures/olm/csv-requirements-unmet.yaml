title: 'Operator {name} stays Pending: a CRD, service account or permission it requires is missing'
severity: critical
role: cause
summary: >-
  The CSV in {namespace} reports RequirementsNotMet ({missing}). Something that its InstallPlan created
  was deleted or is owned by another version, or a required API is not installed.
remedy: >-
  Restore what status.requirementStatus lists as missing. Deleting the CSV and the Subscription and subscribing
  again recreates what the bundle ships.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/requirements.go
match:
  - object: ClusterServiceVersion
    field: status.message
    where: >-
      self.?status.reason.orValue('') in ['RequirementsNotMet'] && (!self.?status.requirementStatus.orValue([]).exists(r,
      r.?message.orValue('').contains('version requirement not met')) && (!self.?status.lastTransitionTime.hasValue()
      || now - epoch(self.status.lastTransitionTime) > 300) && self.metadata.name != 'packageserver' &&
      !objects['InstallPlan'].exists(s, s.?metadata.namespace.orValue('') == self.?metadata.namespace.orValue('')
      && s.?status.phase.orValue('') != 'Complete' && self.metadata.name in s.?spec.clusterServiceVersionNames.orValue([self.metadata.name])))
    for: 5m
    bind:
      missing: '(self.?status.requirementStatus.orValue([]).filter(r, r.?status.orValue('''') != ''Present'').map(r, r.?kind.orValue('''') + '' '' + r.?name.orValue('''') + '': '' + r.?message.orValue('''')) + [''no details''])[0]'
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: &message one or more requirements couldn't be found
          requirementStatus:
            - kind: ServiceAccount
              name: widgets
              status: PresentNotSatisfied
              message: Service account is owned by another ClusterServiceVersion
quiet:
  its plan failed:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: *message
          requirementStatus:
            - kind: ServiceAccount
              name: widgets
              status: PresentNotSatisfied
              message: &message2 Policy rule not satisfied for service account
    - object: InstallPlan.operators.coreos.com/install-ab12c
      namespace: shop
      condition: Installed=False
      reason: InstallComponentFailed
      message: error creating role
      with: {spec: {clusterServiceVersionNames: [widgets.v2.0.0]}, status: {phase: Failed}}
  just created:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: *message
          requirementStatus:
            - kind: ServiceAccount
              name: widgets
              status: PresentNotSatisfied
              message: *message2
          lastTransitionTime: ago(1m)
