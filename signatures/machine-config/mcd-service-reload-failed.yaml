title: Reloading {service} fails after a machine config change
severity: critical
role: cause
summary: >-
  The daemon on {node} wrote the new files but could not reload or restart {service}. The service
  most likely rejects the new configuration.
remedy: Read the journal of the service and revert the change that it rejects.
commands:
  - {why: Read its journal, run: 'oc adm node-logs {node} -u {service} --tail=100'}
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'could not apply update: (?:reloading|restarting) (?<service>\S+) (?:configuration|service) failed'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?could not apply update: (?:reloading|restarting) (?<service>\S+) (?:configuration|service) failed'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?could not apply update: (?:reloading|restarting) (?<service>\S+) (?:configuration|service) failed'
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
            machineconfiguration.openshift.io/reason: 'could not apply update: reloading crio configuration failed. Error: exit status 1'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "could not apply update: reloading crio configuration failed. Error: exit status 1"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'could not apply update: reloading crio configuration failed. Error: exit status 1'
