title: 'Machines failed to be created: {error}'
severity: critical
role: cause
summary: >-
  Machine {name} is in phase Failed, because the provider rejected its configuration or the create
  call: {error}. It will never become a node.
remedy: >-
  Correct the providerSpec of the machine set. A Failed machine is never retried: delete it so that
  its machine set makes a new one.
commands:
  - why: Read the machine status
    run: oc describe machines.machine.openshift.io -n openshift-machine-api {name}
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
match:
  - object: Machine.machine.openshift.io
    field: status.errorMessage
    regex: '^(?:failed to reconcile machine \S+ )?(?<error>.{1,140})'
    where: >-
      self.?status.phase.orValue('') == 'Failed' && !self.status.errorMessage.matches('(?i)find created
      instance|quota|Limit|capacity|SkuNot|AllocationFailed|EXHAUSTED|enough (resources|free)|valid
      host|Availability ?Zone|getting (AMI|subnet|security)|image|template|specify|Instance
      Profile|SubnetIsFull|not authorized|AuthorizationFailed|AADSTS') &&
      !(self.?metadata.creationTimestamp.hasValue() && now -
      epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
      objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
      s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
explains: [ClusterOperator/machine-api]
fires:
  bad type:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with:
        status:
          phase: Failed
          errorReason: InvalidConfiguration
          errorMessage: 'error launching instance: Invalid value m5.hueg for InstanceType.'
quiet:
  instance deleted:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with:
        status:
          phase: Failed
          errorReason: InvalidConfiguration
          errorMessage: Can't find created instance.
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'error launching instance: Invalid value m5.hueg for InstanceType.'}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
