title: Nodes are below the minimum size for an install
severity: warning
role: cause
summary: >-
  Node {node} has {cpu} CPUs and {memory} of memory. A control-plane node needs 4 CPUs and 16 GB,
  and a worker 2 CPUs and 8 GB. On less, platform pods stay Pending or time out and the install does
  not finish.
remedy: >-
  Give the machines at least the minimum and restart them, then resume with openshift-install
  wait-for install-complete.
commands:
  - why: Compare the sizes
    run: oc get nodes -o custom-columns=NAME:.metadata.name,CPU:.status.capacity.cpu,MEMORY:.status.capacity.memory
references:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/aws/validation.go
match:
  - object: Node
    field: status.capacity.memory
    where: >-
      cluster.installing && has(self.status.capacity.cpu) && cel.bind(scale,
      'node-role.kubernetes.io/master' in self.?metadata.labels.orValue({}) ? 2.0 : 1.0,
      quantity(self.status.capacity.cpu) < 2.0 * scale || quantity(self.status.capacity.memory) <
      quantity('7Gi') * scale) && !('node-role.kubernetes.io/arbiter' in
      self.?metadata.labels.orValue({}))
    bind:
      node: self.metadata.name
      cpu: self.status.capacity.cpu
      memory: self.status.capacity.memory
fires:
  8 GB control plane:
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
    - object: Node/master-0
      with:
        metadata: {labels: {node-role.kubernetes.io/master: ''}}
        status: {capacity: {cpu: '4', memory: 8Gi}}
quiet:
  16 GB, less what the kernel takes:
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
    - object: Node/master-0
      with:
        metadata: {labels: {node-role.kubernetes.io/master: ''}}
        status: {capacity: {cpu: '4', memory: 15728640Ki}}
