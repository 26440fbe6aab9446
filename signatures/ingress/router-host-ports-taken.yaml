title: 'Router pods cannot be scheduled: host ports 80 and 443 are taken on every eligible node'
severity: critical
role: cause
summary: >-
  HostNetwork routers need a node each. The IngressController has more replicas than eligible nodes,
  or a second IngressController or other pod claims the same host ports there.
remedy: >-
  Lower spec.replicas, add eligible nodes, or give each IngressController its own nodes or its own
  hostNetwork ports.
commands:
  - why: See where the routers run
    run: oc -n openshift-ingress get pods -o wide
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeports/node_ports.go
match:
  - failing: [Pod/router-*, IngressController, ClusterOperator/ingress]
    regex: (?<reasons>0/\d+ nodes are available.*didn't have free ports.*)
    where: '!vars.reasons.contains(''node.kubernetes.io/'') && !vars.reasons.contains(''were unschedulable'')'
explains: [ClusterOperator/ingress]
fires:
  too many replicas:
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedScheduling
      about: Pod/router-default-a
      namespace: openshift-ingress
      message: '0/5 nodes are available: 2 node(s) didn''t have free ports for the requested pod ports, 3 node(s) didn''t match Pod''s node affinity/selector.'
quiet:
  a node is down:
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedScheduling
      about: Pod/router-default-a
      namespace: openshift-ingress
      message: '0/5 nodes are available: 2 node(s) didn''t have free ports for the requested pod ports, 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }.'
