title: 'The machine config daemon cannot write to {path}: {error}'
severity: critical
role: cause
summary: >-
  Applying the new config on {node} fails at {path} with "{error}". Only /etc and /var are writable
  on CoreOS, and a file that was made immutable or replaced by a directory cannot be overwritten.
remedy: >-
  Move the file to a writable path in its MachineConfig, or clear the obstacle on the node. The
  daemon retries by itself.
commands:
  - why: Look at the path and its attributes
    run: oc debug node/{node} -- chroot /host lsattr -d {path}
  - why: See which machine configs changed last
    run: oc get machineconfigs --sort-by=.metadata.creationTimestamp
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/file_writers.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: '(?:open|mkdir|rename \S+|remove) (?<path>/(?:etc|usr|var|opt|home|root)[^\s:]*): (?<error>read-only file system|operation not permitted|is a directory|not a directory|file exists|no space left on device)'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?(?:open|mkdir|rename \S+|remove) (?<path>/(?:etc|usr|var|opt|home|root)[^\s:]*): (?<error>read-only file system|operation not permitted|is a directory|not a directory|file exists|no space left on device)'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?(?:open|mkdir|rename \S+|remove) (?<path>/(?:etc|usr|var|opt|home|root)[^\s:]*): (?<error>read-only file system|operation not permitted|is a directory|not a directory|file exists|no space left on device)'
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
            machineconfiguration.openshift.io/reason: 'failed to create directory "/usr/share/example": mkdir /usr/share/example: read-only file system'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "failed to create directory \"/usr/share/example\": mkdir /usr/share/example: read-only file system"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to create directory "/usr/share/example": mkdir /usr/share/example: read-only file system'
