title: Pool {pool} is paused, so its nodes stay on the old version and configuration
severity: warning
role: cause
summary: >-
  MachineConfigPool {pool} has spec.paused set while an update or a new configuration is waiting.
  That may be deliberate, as in a canary or control-plane-only update. Its nodes get nothing until
  it is unpaused; before 4.13 that includes the rotated kubelet CA.
remedy: >-
  Unpause the pool when its nodes may reboot. Do not leave it paused across more than two minor
  releases.
commands:
  - {why: Read the pool conditions, run: 'oc describe machineconfigpool {pool}'}
  - why: Unpause the pool
    run: oc patch machineconfigpool {pool} --type merge -p '{"spec":{"paused":false}}'
    warning: Drains and reboots the nodes of the pool in turn.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md
match:
  - object: MachineConfigPool
    field: spec.paused
    where: >-
      self.spec.paused && self.?status.machineCount.orValue(1) > 0 && (cluster.updating ||
      self.?spec.configuration.name.orValue('') != self.?status.configuration.name.orValue(''))
    bind: {pool: self.metadata.name}
fires:
  pending config:
    - object: MachineConfigPool/worker
      with:
        spec: {paused: true, configuration: {name: b}}
        status: {machineCount: 3, configuration: {name: a}}
  during an update:
    - object: MachineConfigPool/worker
      with:
        spec: {paused: true, configuration: {name: a}}
        status: {machineCount: 3, configuration: {name: a}}
    - object: ClusterVersion/version
      with:
        status:
          history:
            - {state: Partial, version: 4.16.1, startedTime: ago(2h)}
            - {state: Completed, version: 4.16.0, startedTime: ago(2h)}
quiet:
  nothing pending:
    - object: MachineConfigPool/worker
      with:
        spec: {paused: true, configuration: {name: a}}
        status: {machineCount: 3, configuration: {name: a}}
  not paused:
    - object: MachineConfigPool/worker
      with:
        spec: {paused: false, configuration: {name: b}}
        status: {machineCount: 3, configuration: {name: a}}
