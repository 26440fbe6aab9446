title: The rpm-ostree daemon on {node} is stuck or does not start
severity: critical
role: cause
summary: >-
  Calls to rpm-ostree on {node} fail with "{error}", so the machine config daemon can neither read
  nor update the operating system. An earlier transaction never ended, or rpm-ostreed fails to
  start.
remedy: >-
  Read the rpm-ostreed journal, then restart the service. The machine config daemon retries by
  itself.
commands:
  - {why: Read its journal, run: 'oc adm node-logs {node} -u rpm-ostreed --tail=100'}
  - why: Restart it
    run: oc debug node/{node} -- chroot /host systemctl restart rpm-ostreed
    warning: Aborts the running transaction; the booted system is not touched.
references:
  - https://github.com/coreos/rpm-ostree/issues/2109
  - https://github.com/openshift/machine-config-operator/pull/2291
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'rpm-ostree.*?(?<error>Transaction in progress|error: Timeout was reached|Failed to activate service|Job for rpm-ostreed\.service failed|Bus owner changed)'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?rpm-ostree.*?(?<error>Transaction in progress|error: Timeout was reached|Failed to activate service|Job for rpm-ostreed\.service failed|Bus owner changed)'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?rpm-ostree.*?(?<error>Transaction in progress|error: Timeout was reached|Failed to activate service|Job for rpm-ostreed\.service failed|Bus owner changed)'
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
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree cleanup -p: error: Transaction in progress: rebase'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "error running rpm-ostree cleanup -p: error: Transaction in progress: rebase"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree cleanup -p: error: Transaction in progress: rebase'
