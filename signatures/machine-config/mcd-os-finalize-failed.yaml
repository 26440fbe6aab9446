title: OSTree failed to finalize the new OS deployment, so nodes booted the old one
severity: critical
role: cause
summary: >-
  The update was staged on {node}, but ostree-finalize-staged failed at shutdown: {error}. The node
  came back on its previous operating system and the daemon marks it degraded.
remedy: >-
  Mend what the error names: commonly a full /boot, or a local SELinux policy or file under /etc
  that cannot be merged. Then force the daemon to apply the update again.
commands:
  - {why: Read the finalization journal, run: 'oc adm node-logs {node} -u ostree-finalize-staged'}
  - {why: Check /boot, run: 'oc debug node/{node} -- chroot /host df -h /boot'}
  - why: Have the daemon write the configuration again
    run: oc debug node/{node} -- chroot /host touch /run/machine-config-daemon-force
    warning: Skips validation, then drains and reboots the node.
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/daemon.go
  - https://github.com/coreos/fedora-coreos-tracker/issues/819
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: 'possible root cause: (?<error>[^"]{1,200})'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?possible root cause: (?<error>[^"]{1,200})'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?possible root cause: (?<error>[^"]{1,200})'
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
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:bb", have "registry.example.com/os@sha256:aa"; possible root cause: error: Installing kernel: regfile copy: No space left on device'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL \"registry.example.com/os@sha256:bb\", have \"registry.example.com/os@sha256:aa\"; possible root cause: error: Installing kernel: regfile copy: No space left on device"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:bb", have "registry.example.com/os@sha256:aa"; possible root cause: error: Installing kernel: regfile copy: No space left on device'
  another failure:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-1a2b: expected target osImageURL "registry.example.com/os@sha256:bb", have "registry.example.com/os@sha256:aa"'
