title: 'Machines cannot be created: the zone has no capacity for the instance type'
severity: critical
role: cause
summary: >-
  The cloud answers "{error}": the instance type is sold out or not offered in that zone, so the
  machine set stays short of nodes.
remedy: >-
  Choose another instance type or zone in the machine set, or wait for capacity. A Failed machine is
  never retried: delete it so that its machine set makes a new one.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/coreos/tectonic-installer/issues/1560
  - https://github.com/red-hat-storage/ocs-ci/issues/9263
  - https://github.com/Azure/azure-cli/issues/2401
  - https://github.com/Azure-Samples/azuresandbox/issues/70
  - https://github.com/cirruslabs/cirrus-ci-docs/issues/131
  - https://github.com/cloudify-cosmo/cloudify-openstack-plugin/issues/283
match:
  - any:
      - object: Machine.machine.openshift.io
        field: status.errorMessage
        regex: '(?<error>InsufficientInstanceCapacity|do not have sufficient \S+ capacity|SkuNotAvailable|(?:Zonal)?AllocationFailed|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available|No valid host was found|not supported in your requested Availability Zone)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - object: Machine.machine.openshift.io
        field: status.providerStatus.conditions[].message
        regex: '(?<error>InsufficientInstanceCapacity|do not have sufficient \S+ capacity|SkuNotAvailable|(?:Zonal)?AllocationFailed|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available|No valid host was found|not supported in your requested Availability Zone)'
        for: 10m
        where: self.?status.phase.orValue('') in ['', 'Provisioning']
      - failing: Machine.machine.openshift.io
        regex: '(?<error>InsufficientInstanceCapacity|do not have sufficient \S+ capacity|SkuNotAvailable|(?:Zonal)?AllocationFailed|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available|No valid host was found|not supported in your requested Availability Zone)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - log: pod/openshift-machine-api/machine-controller
        regex: '(?<error>InsufficientInstanceCapacity|do not have sufficient \S+ capacity|SkuNotAvailable|(?:Zonal)?AllocationFailed|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available|No valid host was found|not supported in your requested Availability Zone)'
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
          errorMessage: 'error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity'
  retrying:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity'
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
          errorMessage: 'error getting AMI: none'
  one refusal:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity'
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity'}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
