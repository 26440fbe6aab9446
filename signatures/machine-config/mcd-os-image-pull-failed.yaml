title: 'Nodes cannot pull the OS image for their update: {error}'
severity: critical
role: cause
summary: >-
  The machine config daemon on {node} cannot fetch the operating system or extensions image
  ({error}). The host pulls it with its own pull secret, mirrors, proxy and trust store, so the
  update can stop here while pods still pull.
remedy: >-
  Pull the image from the node to see the whole error. Mend the pull secret, mirror, proxy or CA
  that it points to; the daemon retries by itself.
commands:
  - why: Find the daemon pod of the node, for its log
    run: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName={node}
  - {why: Read the rpm-ostree journal, run: 'oc adm node-logs {node} -u rpm-ostreed --tail=100'}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/rpm-ostree.go
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: '(?:failed to update OS|error pulling extensions image|failed to run command|error running (?:rpm-ostree|podman|skopeo)).*?(?<error>unauthorized|authentication required|manifest unknown|x509: [a-z ]+|no such host|i/o timeout|proxyconnect|toomanyrequests|rejected by policy|signature was required)'
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?(?:failed to update OS|error pulling extensions image|failed to run command|error running (?:rpm-ostree|podman|skopeo)).*?(?<error>unauthorized|authentication required|manifest unknown|x509: [a-z ]+|no such host|i/o timeout|proxyconnect|toomanyrequests|rejected by policy|signature was required)'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?(?:failed to update OS|error pulling extensions image|failed to run command|error running (?:rpm-ostree|podman|skopeo)).*?(?<error>unauthorized|authentication required|manifest unknown|x509: [a-z ]+|no such host|i/o timeout|proxyconnect|toomanyrequests|rejected by policy|signature was required)'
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
            machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: remote error: reading manifest: manifest unknown'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: remote error: reading manifest: manifest unknown"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to update OS to registry.example.com/os@sha256:bb: error running rpm-ostree rebase: remote error: reading manifest: manifest unknown'
  another failure:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS to x: error: No enabled repositories'
