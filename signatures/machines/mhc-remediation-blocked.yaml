title: 'MachineHealthCheck {name} has stopped replacing machines: too many are unhealthy'
severity: warning
role: symptom
summary: >-
  More machines are unhealthy than maxUnhealthy allows, so {name} replaces none of them. This guard
  assumes a shared fault that new machines would not cure.
remedy: >-
  Find what the unhealthy nodes have in common. Delete machines by hand once you know that
  replacements will work.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
match:
  - {object: MachineHealthCheck, condition: RemediationAllowed=False, for: 10m}
fires:
  blocked:
    - object: MachineHealthCheck/workers
      namespace: openshift-machine-api
      condition: RemediationAllowed=False
      reason: TooManyUnhealthy
quiet:
  allowed:
    - object: MachineHealthCheck/workers
      namespace: openshift-machine-api
      condition: RemediationAllowed=True
      reason: TooManyUnhealthy
