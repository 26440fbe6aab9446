title: The instance behind machine {name} was deleted outside the cluster
severity: critical
role: cause
summary: >-
  Machine {name} had an instance and the provider can no longer find it. It was terminated by hand,
  reclaimed as a spot instance, or stopped at launch, as when its disk key cannot be used. The
  machine stays Failed and is not replaced by itself.
remedy: >-
  Check the cloud audit log for who removed it, then delete the Machine so that a new one is made.
  For a control-plane machine, follow the procedure for replacing an etcd member.
commands:
  - why: Read the machine status
    run: oc describe machines.machine.openshift.io -n openshift-machine-api {name}
  - why: Delete the machine
    run: oc delete machines.machine.openshift.io -n openshift-machine-api {name}
    warning: Removes the Machine and its Node for good.
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
match:
  - object: Machine.machine.openshift.io
    field: status.errorMessage
    regex: can.t find created instance
    where: >-
      !(self.?metadata.creationTimestamp.hasValue() && now -
      epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
      objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
      s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
    bind: {node: 'self.?status.nodeRef.name.orValue(self.metadata.name)'}
explains: ['Node/{node}']
fires:
  terminated:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with:
        status:
          phase: Failed
          errorReason: InvalidConfiguration
          errorMessage: Can't find created instance.
quiet:
  not yet created:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      condition: InstanceExists=False
      message: Instance has not been created
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: Can't find created instance.}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
