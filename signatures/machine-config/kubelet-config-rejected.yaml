title: '{kind} {name} is rejected and not applied'
severity: warning
role: cause
summary: >-
  The machine config controller reports a failure for {name}: {error}. Its settings do not reach the
  nodes, and a MachineConfig that it generated earlier can block the next update.
remedy: >-
  Correct the field that the message names. If no pool is found, make machineConfigPoolSelector
  match a label on the pool itself.
commands:
  - {why: Read its conditions, run: 'oc describe {kind} {name}'}
  - {why: See the pool labels, run: oc get machineconfigpools --show-labels}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/kubelet-config/helpers.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/container-runtime-config/helpers.go
match:
  - object: [KubeletConfig, ContainerRuntimeConfig]
    field: status.conditions[].message
    where: >-
      size(self.status.conditions) > 0 && self.status.conditions[size(self.status.conditions) -
      1].type == 'Failure'
    bind:
      error: self.status.conditions[size(self.status.conditions) - 1].?message.orValue('no message')
fires:
  no pool:
    - object: KubeletConfig/max-pods
      with:
        status:
          conditions:
            - type: Failure
              status: 'False'
              message: 'Error: could not find any MachineConfigPool set for KubeletConfig'
quiet:
  later success:
    - object: KubeletConfig/max-pods
      with:
        status:
          conditions:
            - type: Failure
              status: 'False'
              message: 'Error: could not find any MachineConfigPool set for KubeletConfig'
            - {type: Success, status: 'True', message: Success}
