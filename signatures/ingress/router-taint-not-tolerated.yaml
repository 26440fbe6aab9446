title: IngressController {controller} has no toleration for the taint on its selected nodes
severity: critical
role: cause
summary: >-
  Every node that spec.nodePlacement selects has a taint that the IngressController does not
  tolerate, so its router pods cannot be scheduled.
remedy: >-
  Add a matching entry to spec.nodePlacement.tolerations, or remove the taint.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
  - why: List the taints
    run: oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
match:
  - object: IngressController
    where: >-
      self.?spec.nodePlacement.nodeSelector.hasValue() && cel.bind(nodes, objects['Node'].filter(n,
      selects(self.spec.nodePlacement.nodeSelector, n.?metadata.labels.orValue({}))), size(nodes) >
      0 && nodes.all(n, n.?spec.taints.orValue([]).exists(t, t.?effect.orValue('') in ['NoSchedule',
      'NoExecute'] && !t.key.startsWith('node.kubernetes.io/') &&
      !t.key.startsWith('node.cloudprovider.') &&
      !self.?spec.nodePlacement.tolerations.orValue([]).exists(o, o.?key.orValue('') in ['', t.key]
      && o.?effect.orValue('') in ['', t.effect] && (o.?operator.orValue('') == 'Exists' ||
      o.?value.orValue('') == t.?value.orValue(''))))))
    bind:
      controller: self.metadata.name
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
  untolerated:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with:
        spec: {nodePlacement: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}}}
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-a" cannot be scheduled: 0/6 nodes are available)'
    - object: Node/infra-0
      condition: Ready=True
      with:
        spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
        metadata: {labels: {node-role.kubernetes.io/infra: ''}}
quiet:
  tolerated:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with:
        spec:
          nodePlacement:
            nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}
            tolerations:
              - {key: node-role.kubernetes.io/infra, operator: Exists}
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-a" cannot be scheduled: 0/6 nodes are available)'
    - object: Node/infra-0
      condition: Ready=True
      with:
        spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
        metadata: {labels: {node-role.kubernetes.io/infra: ''}}
