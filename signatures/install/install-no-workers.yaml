title: The install has no worker nodes, so routers and other workloads cannot be scheduled
severity: critical
role: symptom
summary: >-
  Only control-plane nodes have joined, and they are not schedulable. The routers, registry and
  monitoring stay Pending, and authentication and console fail after them. The workers were not
  created, did not boot, or wait for their certificate requests to be approved.
remedy: >-
  Approve pending certificate requests, or see why the worker machines did not come up. For a
  three-node cluster, set mastersSchedulable to true in the Scheduler config.
commands:
  - {why: Look for pending requests, run: oc get csr}
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/operator/sync.go
match:
  - object: Node
    for: 30m
    where: >-
      cluster.installing && 'node-role.kubernetes.io/master' in self.?metadata.labels.orValue({})
  - not:
      object: Node
      where: "'node-role.kubernetes.io/worker' in self.?metadata.labels.orValue({})"
  - {failing: ClusterOperator/ingress}
subject: ClusterOperator/ingress
explains: [ClusterOperator/ingress, ClusterOperator/monitoring, ClusterOperator/image-registry]
fires:
  masters only:
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
    - {object: Node/master-0, with: {metadata: {labels: {node-role.kubernetes.io/master: ''}}}}
    - object: ClusterOperator/ingress
      condition: Available=False
      message: 0/2 of replicas are available
quiet:
  has a worker:
    - object: ClusterVersion/version
      with: {status: {history: [{state: Partial, version: 4.16.0, startedTime: ago(2h)}]}}
    - {object: Node/master-0, with: {metadata: {labels: {node-role.kubernetes.io/master: ''}}}}
    - {object: Node/worker-0, with: {metadata: {labels: {node-role.kubernetes.io/worker: ''}}}}
    - object: ClusterOperator/ingress
      condition: Available=False
      message: 0/2 of replicas are available
