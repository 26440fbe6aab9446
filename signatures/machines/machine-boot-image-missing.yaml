title: 'Machines cannot be created: their boot image or template is missing or unusable'
severity: critical
role: cause
summary: >-
  Creating the instance fails with "{error}". The AMI, image or vSphere template in the providerSpec
  was deleted, renamed, duplicated or is too old.
remedy: >-
  Restore the image, or point the machine set at a current CoreOS boot image. A Failed machine is
  never retried: delete it so that its machine set makes a new one.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
  - https://github.com/hashicorp/terraform/issues/11220
  - https://github.com/hashicorp/packer-plugin-googlecompute/issues/119
  - https://github.com/actions/runner-images/issues/7170
match:
  - any:
      - object: Machine.machine.openshift.io
        field: status.errorMessage
        regex: '(?<error>error getting AMI|InvalidAMIID|The image id \S+ does not exist|template not found|multiple templates found|Hardware lower than \d+ is not supported|global/images/\S+ was not found|PlatformImageNotFound)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - object: Machine.machine.openshift.io
        field: status.providerStatus.conditions[].message
        regex: '(?<error>error getting AMI|InvalidAMIID|The image id \S+ does not exist|template not found|multiple templates found|Hardware lower than \d+ is not supported|global/images/\S+ was not found|PlatformImageNotFound)'
        for: 10m
        where: self.?status.phase.orValue('') in ['', 'Provisioning']
      - failing: Machine.machine.openshift.io
        regex: '(?<error>error getting AMI|InvalidAMIID|The image id \S+ does not exist|template not found|multiple templates found|Hardware lower than \d+ is not supported|global/images/\S+ was not found|PlatformImageNotFound)'
        where: >-
          !(self.?metadata.creationTimestamp.hasValue() && now -
          epoch(self.?status.lastUpdated.orValue(self.metadata.creationTimestamp)) > 86400 &&
          objects['MachineSet'].exists(s, self.?metadata.ownerReferences.orValue([]).exists(o, o.name ==
          s.metadata.name) && s.?status.readyReplicas.orValue(0) >= s.?spec.replicas.orValue(1)))
      - log: pod/openshift-machine-api/machine-controller
        regex: '(?<error>error getting AMI|InvalidAMIID|The image id \S+ does not exist|template not found|multiple templates found|Hardware lower than \d+ is not supported|global/images/\S+ was not found|PlatformImageNotFound)'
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
          errorMessage: template not found, specify valid value
  retrying:
    - log: pod/openshift-machine-api/machine-controller
      line: template not found, specify valid value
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
          errorMessage: datastore not found, specify valid value
  one refusal:
    - log: pod/openshift-machine-api/machine-controller
      line: template not found, specify valid value
  long replaced:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 900h, with: {status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'template not found, specify valid value'}, metadata: {ownerReferences: [{kind: MachineSet, name: worker-a}]}}}
    - {object: MachineSet.machine.openshift.io/worker-a, namespace: openshift-machine-api, with: {spec: {replicas: 2}, status: {readyReplicas: 2}}}
