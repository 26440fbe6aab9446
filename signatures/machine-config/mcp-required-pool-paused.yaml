title: The update cannot finish because required pool {pool} is paused
severity: critical
role: cause
summary: >-
  The machine config operator must bring pool {pool} to the new release before it reports done, and
  that pool is paused. The cluster update waits on machine-config until it is unpaused.
remedy: Unpause the pool. Only worker and custom pools may stay paused through an update.
commands:
  - {why: Read the pool conditions, run: 'oc describe machineconfigpool {pool}'}
  - why: Unpause the pool
    run: oc patch machineconfigpool {pool} --type merge -p '{"spec":{"paused":false}}'
    warning: Drains and reboots the nodes of the pool in turn.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/sync.go
match:
  - failing: ClusterOperator/machine-config
    regex: 'required (?:MachineConfigPool|pool) (?<pool>\S+) is paused and cannot sync'
subject: MachineConfigPool/{pool}
explains: [ClusterOperator/machine-config]
fires:
  paused:
    - object: ClusterOperator/machine-config
      condition: Degraded=True
      message: 'Unable to apply 4.16.1: error required MachineConfigPool master is paused and cannot sync until it is unpaused'
quiet:
  only slow:
    - object: ClusterOperator/machine-config
      condition: Degraded=True
      message: required MachineConfigPool master is not ready, retrying.
