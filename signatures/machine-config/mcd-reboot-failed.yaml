title: Node {node} does not reboot to finish its machine config update
severity: critical
role: cause
summary: >-
  The daemon applied the new config on {node} and asked for a reboot, but the reboot command failed
  or never took effect. systemd is unresponsive, or a unit or mount holds up the shutdown.
remedy: >-
  Look for stuck jobs and shutdown inhibitors, then reboot the machine yourself. The daemon
  completes the update after boot.
commands:
  - why: See what systemd waits for
    run: oc debug node/{node} -- chroot /host systemctl list-jobs
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonRebootError.md
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: reboot command failed
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?reboot command failed'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?reboot command failed'
        minutes: 3
        bind: {node: self.node}
subject: Node/{node}
explains: [ClusterOperator/machine-config]
fires:
  on the node:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: reboot command failed, something is seriously wrong
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "reboot command failed, something is seriously wrong"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: reboot command failed, something is seriously wrong
