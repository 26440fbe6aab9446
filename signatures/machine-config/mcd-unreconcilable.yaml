title: 'A MachineConfig changes what cannot be changed after install: {change}'
severity: critical
role: cause
summary: >-
  The new rendered config is unreconcilable ({change}). Disks, filesystems, directories, links,
  users other than core and FIPS mode are set only at first boot, so the pool is degraded and takes
  no further update.
remedy: >-
  Delete or revert the MachineConfig that makes this change. If a node still wants the bad rendered
  config afterwards, set its desiredConfig annotation to the new one.
commands:
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - {why: See the pools, run: oc get machineconfigpools}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/reconcile.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: '(?<change>ignition (?:\w+ ){1,2}section contains (?:unsupported )?changes|ignition file \S+ includes append|detected change to FIPS flag|SSH keys and password hash are not reconcilable)'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '(?<change>ignition (?:\w+ ){1,2}section contains (?:unsupported )?changes|ignition file \S+ includes append|detected change to FIPS flag|SSH keys and password hash are not reconcilable)'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking Unreconcilable due to: .*?(?<change>ignition (?:\w+ ){1,2}section contains (?:unsupported )?changes|ignition file \S+ includes append|detected change to FIPS flag|SSH keys and password hash are not reconcilable)'
        minutes: 3
explains: [ClusterOperator/machine-config]
fires:
  on the node:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Unreconcilable
            machineconfiguration.openshift.io/reason: "can't reconcile config rendered-worker-1a with rendered-worker-2b: ignition disks section contains changes: unreconcilable"
  refused when rendering:
    - object: MachineConfigPool/worker
      condition: RenderDegraded=True
      message: 'Failed to render configuration for pool worker: ignition links section contains changes'
quiet:
  since reverted:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: "can't reconcile config rendered-worker-1a with rendered-worker-2b: ignition disks section contains changes: unreconcilable"
