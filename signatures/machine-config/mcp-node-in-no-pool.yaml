title: Nodes belong to no machine config pool and get no updates
severity: warning
role: risk
summary: >-
  No MachineConfigPool selects {node}, usually because its worker label was removed without creating
  a pool for its new role. It keeps its old operating system and kubelet while the cluster moves on.
remedy: Put the worker role label back, or create a pool that selects the node.
commands:
  - {why: See its labels, run: 'oc get node {node} --show-labels'}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/helpers/helpers.go
match:
  - {object: MachineConfigPool/worker, where: has(self.spec) && has(self.spec.nodeSelector)}
  - object: Node
    where: >-
      self.?metadata.annotations[?'machineconfiguration.openshift.io/currentConfig'].orValue('').startsWith('rendered-worker-')
      && has(self.metadata.labels) && !objects['MachineConfigPool'].exists(p,
      selects(p.?spec.nodeSelector.orValue({'none': 'none'}), self.metadata.labels))
    bind: {node: self.metadata.name}
subject: Node/{node}
fires:
  infra only:
    - object: MachineConfigPool/worker
      with: {spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}}}
    - object: Node/worker-0
      with:
        metadata:
          annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-1a}
          labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ''}
quiet:
  worker:
    - object: MachineConfigPool/worker
      with: {spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}}}
    - object: Node/worker-0
      with:
        metadata:
          annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-1a}
          labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ''}
