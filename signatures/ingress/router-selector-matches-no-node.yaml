title: The nodePlacement selector of IngressController {controller} matches no node
severity: critical
role: cause
summary: >-
  spec.nodePlacement.nodeSelector of the IngressController asks for labels that no node has
  ({labels}). Its router pods stay Pending, and its routes go down once the old routers are gone.
remedy: >-
  Label the nodes that should run routers, or correct the node selector. If those nodes were
  replaced, add the label to their MachineSet.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  - {why: List node labels, run: oc get nodes --show-labels}
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
match:
  - object: IngressController
    where: >-
      self.?spec.nodePlacement.nodeSelector.hasValue() && size(objects['Node']) > 0 &&
      size(objects['Node'].filter(n, selects(self.spec.nodePlacement.nodeSelector,
      n.?metadata.labels.orValue({})))) == 0 &&
      self.spec.nodePlacement.nodeSelector.?matchLabels.orValue({}) !=
      {'node-role.kubernetes.io/worker': ''}
    bind:
      controller: self.metadata.name
      labels: >-
        (self.spec.nodePlacement.nodeSelector.?matchLabels.orValue({}).map(l, l) +
        self.spec.nodePlacement.nodeSelector.?matchExpressions.orValue([]).map(e, e.key)).join(', ')
  - any:
      - {failing: 'Pod/router-{controller}-*', namespace: openshift-ingress}
      - {failing: 'Deployment/router-{controller}', namespace: openshift-ingress}
      - {failing: 'IngressController/{controller}'}
      - failing: ClusterOperator/ingress
        regex: not scheduled|cannot be scheduled|DeploymentAvailable=False|DeploymentReplicas
explains:
  - ClusterOperator/ingress
  - IngressController/openshift-ingress-operator/{controller}
  - Deployment/openshift-ingress/router-{controller}
  - Pod/openshift-ingress/router-{controller}-*
fires:
  no infra nodes:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with:
        spec: {nodePlacement: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}}}
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-a" cannot be scheduled: 0/6 nodes are available)'
    - {object: Node/worker-0, condition: Ready=True}
quiet:
  an infra node:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with:
        spec: {nodePlacement: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}}}
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-a" cannot be scheduled: 0/6 nodes are available)'
    - object: Node/infra-0
      condition: Ready=True
      with: {metadata: {labels: {node-role.kubernetes.io/infra: ''}}}
