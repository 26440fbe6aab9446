title: 'Machines cannot be created: a cloud quota is used up'
severity: critical
role: cause
summary: >-
  The cloud refuses new instances with "{error}". The account or project has reached a limit, so the
  machine set stays short of nodes.
remedy: >-
  Raise the quota or free resources in that region. A Failed machine is never retried: delete it so
  that its machine set makes a new one.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/Azure/karpenter-provider-azure/issues/192
match:
  - any:
      - object: Machine.machine.openshift.io
        field: status.errorMessage
        regex: '(?<error>VcpuLimitExceeded|more vCPU capacity than your current vCPU limit|InstanceLimitExceeded|VolumeLimitExceeded|QUOTA_EXCEEDED|Quota ''\w+'' exceeded|exceeding approved \w+ (?:\w+ )?(?:\w+ )?quota|Quota exceeded for \w+)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - object: Machine.machine.openshift.io
        field: status.providerStatus.conditions[].message
        regex: '(?<error>VcpuLimitExceeded|more vCPU capacity than your current vCPU limit|InstanceLimitExceeded|VolumeLimitExceeded|QUOTA_EXCEEDED|Quota ''\w+'' exceeded|exceeding approved \w+ (?:\w+ )?(?:\w+ )?quota|Quota exceeded for \w+)'
        for: 10m
        where: self.?status.phase.orValue('') in ['', 'Provisioning']
      - failing: Machine.machine.openshift.io
        regex: '(?<error>VcpuLimitExceeded|more vCPU capacity than your current vCPU limit|InstanceLimitExceeded|VolumeLimitExceeded|QUOTA_EXCEEDED|Quota ''\w+'' exceeded|exceeding approved \w+ (?:\w+ )?(?:\w+ )?quota|Quota exceeded for \w+)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - log: pod/openshift-machine-api/machine-controller
        regex: '(?<error>VcpuLimitExceeded|more vCPU capacity than your current vCPU limit|InstanceLimitExceeded|VolumeLimitExceeded|QUOTA_EXCEEDED|Quota ''\w+'' exceeded|exceeding approved \w+ (?:\w+ )?(?:\w+ )?quota|Quota exceeded for \w+)'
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
          errorMessage: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'
  retrying:
    - log: pod/openshift-machine-api/machine-controller
      line: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'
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
      line: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
