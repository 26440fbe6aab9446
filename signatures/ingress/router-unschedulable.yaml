title: 'The routers have nowhere to run: the cluster has no worker node'
severity: critical
role: symptom
summary: >-
  Routers run on nodes with the worker role, and none has joined. Without them the OAuth and console
  routes are down too.
remedy: >-
  Find out why workers are missing: pending certificate requests, failed Machines, or hosts that
  never booted. On a three-node cluster, set mastersSchedulable in the Scheduler resource.
commands:
  - {why: Look for pending requests, run: oc get csr}
  - why: Check the Machines
    run: oc -n openshift-machine-api get machines.machine.openshift.io
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/ingressnodesavailable/ingress_nodes_available_controller.go
match:
  - failing: [ClusterOperator/ingress, ClusterOperator/authentication]
    regex: Some pods are not scheduled|Got 0 worker nodes
    where: objects['Node'].exists(n, 'node-role.kubernetes.io/master' in n.?metadata.labels.orValue({})) && !objects['Node'].exists(n, 'node-role.kubernetes.io/worker' in n.?metadata.labels.orValue({}))
explains: [ClusterOperator/authentication, ClusterOperator/console]
fires:
  masters only:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-a" cannot be scheduled: 0/6 nodes are available)'
    - object: Node/master-0
      condition: Ready=True
      with: {metadata: {labels: {node-role.kubernetes.io/master: ''}}}
quiet:
  a worker:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-a" cannot be scheduled: 0/6 nodes are available)'
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {labels: {node-role.kubernetes.io/worker: ''}}}
