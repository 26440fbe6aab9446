title: 'Machines cannot be created: their subnet has no free addresses'
severity: critical
role: cause
summary: >-
  The cloud answers "{error}". Every address of the machine subnet is taken by instances, load
  balancers or leftover interfaces.
remedy: >-
  Release unused interfaces, or add a machine set in another subnet of the machine network. A Failed
  machine is never retried: delete it so that its machine set makes a new one.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/aws/amazon-vpc-cni-k8s/pull/1773
  - https://github.com/PrairieLearn/PrairieLearn/issues/3271
  - https://github.com/Azure/karpenter-provider-azure/issues/734
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/issues/2389
  - https://github.com/kubernetes/kops/issues/9060
match:
  - any:
      - object: Machine.machine.openshift.io
        field: status.errorMessage
        regex: (?<error>InsufficientFreeAddressesInSubnet|not enough free addresses in subnet|SubnetIsFull|IP_SPACE_EXHAUSTED|No more IP addresses available on network)
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - object: Machine.machine.openshift.io
        field: status.providerStatus.conditions[].message
        regex: (?<error>InsufficientFreeAddressesInSubnet|not enough free addresses in subnet|SubnetIsFull|IP_SPACE_EXHAUSTED|No more IP addresses available on network)
        for: 10m
        where: self.?status.phase.orValue('') in ['', 'Provisioning']
      - failing: Machine.machine.openshift.io
        regex: (?<error>InsufficientFreeAddressesInSubnet|not enough free addresses in subnet|SubnetIsFull|IP_SPACE_EXHAUSTED|No more IP addresses available on network)
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - log: pod/openshift-machine-api/machine-controller
        regex: (?<error>InsufficientFreeAddressesInSubnet|not enough free addresses in subnet|SubnetIsFull|IP_SPACE_EXHAUSTED|No more IP addresses available on network)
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
          errorMessage: 'error launching instance: There are not enough free addresses in subnet ''subnet-1a'' to satisfy the requested number of instances.'
  retrying:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error launching instance: There are not enough free addresses in subnet ''subnet-1a'' to satisfy the requested number of instances.'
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
          errorMessage: 'error getting subnet IDs: no subnet IDs were found'
  one refusal:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error launching instance: There are not enough free addresses in subnet ''subnet-1a'' to satisfy the requested number of instances.'
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'error launching instance: There are not enough free addresses in subnet ''subnet-1a'' to satisfy the requested number of instances.'}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
