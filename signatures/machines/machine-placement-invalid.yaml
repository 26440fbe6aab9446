title: 'Machines cannot be created: the providerSpec names a cloud resource that is not there'
severity: critical
role: cause
summary: >-
  Creating the instance fails with "{error}". A subnet, security group, instance profile, zone,
  folder, datastore or resource pool in the machine set does not exist under that name or tag, or is
  ambiguous.
remedy: >-
  Compare the providerSpec with what exists in the cloud and correct the machine set. A Failed
  machine is never retried: delete it so that its machine set makes a new one.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
  - https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/awserrors/errors.go
  - https://github.com/hashicorp/terraform-provider-aws/issues/4769
match:
  - any:
      - object: Machine.machine.openshift.io
        field: status.errorMessage
        regex: '(?<error>error getting subnet IDs|error getting security groups IDs|InvalidSubnetID|InvalidGroup\.NotFound|(?:folder|datastore|resource pool) not found, specify|multiple (?:folders|datastores|resource pools) found|Invalid IAM Instance Profile)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - object: Machine.machine.openshift.io
        field: status.providerStatus.conditions[].message
        regex: '(?<error>error getting subnet IDs|error getting security groups IDs|InvalidSubnetID|InvalidGroup\.NotFound|(?:folder|datastore|resource pool) not found, specify|multiple (?:folders|datastores|resource pools) found|Invalid IAM Instance Profile)'
        for: 10m
        where: self.?status.phase.orValue('') in ['', 'Provisioning']
      - failing: Machine.machine.openshift.io
        regex: '(?<error>error getting subnet IDs|error getting security groups IDs|InvalidSubnetID|InvalidGroup\.NotFound|(?:folder|datastore|resource pool) not found, specify|multiple (?:folders|datastores|resource pools) found|Invalid IAM Instance Profile)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - log: pod/openshift-machine-api/machine-controller
        regex: '(?<error>error getting subnet IDs|error getting security groups IDs|InvalidSubnetID|InvalidGroup\.NotFound|(?:folder|datastore|resource pool) not found, specify|multiple (?:folders|datastores|resource pools) found|Invalid IAM Instance Profile)'
        minutes: 3
explains: [ClusterOperator/machine-api]
fires:
  failed machine:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with:
        status:
          phase: Failed
          errorReason: InvalidConfiguration
          errorMessage: 'error getting subnet IDs: no subnet IDs were found'
  retrying:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error getting subnet IDs: no subnet IDs were found'
      count: 10
quiet:
  another failure:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with:
        status:
          phase: Failed
          errorReason: InvalidConfiguration
          errorMessage: template not found, specify valid value
  one refusal:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error getting subnet IDs: no subnet IDs were found'
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'error getting subnet IDs: no subnet IDs were found'}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
