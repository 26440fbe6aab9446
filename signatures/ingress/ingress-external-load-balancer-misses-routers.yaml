title: The external load balancer for *.apps does not reach the nodes that run the routers
severity: critical
role: cause
summary: >-
  The routers are ready on {nodes}, yet connections to the route hosts are closed or refused. The
  load balancer that the wildcard DNS record points at is down, or its backend pool for ports 80 and
  443 omits these nodes. This is typical after router pods move to other nodes.
remedy: >-
  Put every node that can run a router in the backend pool, with TCP passthrough and a health check
  on port 1936, or pin the routers with nodePlacement. Check that *.apps points at that load
  balancer.
commands:
  - why: See where the routers run
    run: oc -n openshift-ingress get pods -o wide
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
  - https://github.com/openshift/cluster-authentication-operator/issues/209
match:
  - failing:
      - ClusterOperator/ingress
      - ClusterOperator/authentication
      - ClusterOperator/console
      - IngressController/default
    regex: (?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.(?<detail>.*(?:EOF|connection refused|connection reset|no route to host|dial tcp \S+ i/o timeout))
    where: '!vars.detail.contains(''proxyconnect'') && !vars.detail.contains(''lookup '')'
  - object: IngressController/default
    where: >-
      self.?status.endpointPublishingStrategy.type.orValue(self.?spec.endpointPublishingStrategy.type.orValue(cluster.platform
      == 'None' ? 'HostNetwork' : '')) in ['HostNetwork', 'NodePortService'] &&
      self.?spec.replicas.orValue(1) > 0 && self.?status.availableReplicas.orValue(1) > 0 &&
      self.?spec.endpointPublishingStrategy.hostNetwork.protocol.orValue('') != 'PROXY' &&
      !objects['Infrastructure'].exists(i, ['baremetal', 'vsphere', 'openstack', 'nutanix',
      'ovirt'].exists(p, i.?status.platformStatus[?p].ingressIP.orValue('') != '' &&
      i.?status.platformStatus[?p].loadBalancer.type.orValue('') != 'UserManaged'))
    bind:
      nodes: 'cel.bind(on, objects[''Pod''].filter(p, p.metadata.name.startsWith(''router-default-'') && p.?spec.nodeName.hasValue()).map(p, p.spec.nodeName), size(on) > 0 ? on.join('', '') : ''the router nodes'')'
  - not:
      failing: Pod
      namespace:
        - openshift-ingress
        - openshift-authentication
        - openshift-ovn-kubernetes
        - openshift-sdn
  - {not: {failing: [Node, ClusterOperator/network]}}
subject: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  routers moved:
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {status: {availableReplicas: 2, endpointPublishingStrategy: {type: HostNetwork}}}
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=True
      with: {spec: {nodeName: infra-0}}
    - {object: Node/infra-0, condition: Ready=True}
quiet:
  routers are down:
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {status: {availableReplicas: 2, endpointPublishingStrategy: {type: HostNetwork}}}
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=False
      with: {spec: {nodeName: infra-0}}
  a managed virtual IP:
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with: {status: {availableReplicas: 2, endpointPublishingStrategy: {type: HostNetwork}}}
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=True
      with: {spec: {nodeName: infra-0}}
    - object: Infrastructure.config.openshift.io/cluster
      with:
        status:
          platformStatus:
            type: BareMetal
            baremetal: {ingressIP: 192.0.2.6, apiServerInternalIP: 192.0.2.5}
