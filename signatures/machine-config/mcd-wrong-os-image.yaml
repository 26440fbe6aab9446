title: Nodes booted an OS image other than the osImageURL of their machine config
severity: critical
role: cause
summary: >-
  After its reboot, {node} runs the old operating system: the daemon expected the target osImageURL
  and found another. The staged deployment was not finalized at shutdown, or the node was rolled
  back or booted an older entry.
remedy: >-
  Read the ostree-finalize-staged journal of the previous boot and mend what it names. Then force
  the daemon to apply the update again.
commands:
  - why: See the deployments and layered packages
    run: oc debug node/{node} -- chroot /host rpm-ostree status
  - why: See why the new deployment was dropped
    run: oc adm node-logs {node} -u ostree-finalize-staged
  - why: Have the daemon write the configuration again
    run: oc debug node/{node} -- chroot /host touch /run/machine-config-daemon-force
    warning: Skips validation, then drains and reboots the node.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
  - https://github.com/okd-project/okd/issues/596
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: expected target osImageURL(?<rest>.*)
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done' && !vars.rest.contains('possible root cause')
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?expected target osImageURL(?<rest>.*)'
        where: "!vars.rest.contains('possible root cause')"
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?expected target osImageURL(?<rest>.*)'
        minutes: 3
        where: "!vars.rest.contains('possible root cause')"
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
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:bb", have "registry.example.com/os@sha256:aa"'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL \"registry.example.com/os@sha256:bb\", have \"registry.example.com/os@sha256:aa\""'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:bb", have "registry.example.com/os@sha256:aa"'
  another failure:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:bb", have "registry.example.com/os@sha256:aa"; possible root cause: error: x'
