title: An IngressController asks for a LoadBalancer Service that nothing on this platform provides
severity: critical
role: cause
summary: >-
  The endpoint publishing strategy is LoadBalancerService, but the platform has no cloud load
  balancer. The Service stays pending unless MetalLB or a similar controller gives it an address.
remedy: >-
  Install MetalLB with an address pool, or recreate the IngressController with the HostNetwork or
  NodePortService strategy.
commands:
  - why: Read the events of the router Services
    run: oc -n openshift-ingress describe services
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/resources/status/status.go
match:
  - failing: [IngressController, ClusterOperator/ingress]
    regex: The LoadBalancer service is pending
    where: cluster.platform in ['None', 'BareMetal', 'VSphere', 'Nutanix', 'oVirt']
explains: [ClusterOperator/ingress]
fires:
  bare metal:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
    - object: Infrastructure.config.openshift.io/cluster
      with: {status: {platform: BareMetal, platformStatus: {type: BareMetal}}}
quiet:
  a cloud:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
    - object: Infrastructure.config.openshift.io/cluster
      with: {status: {platform: AWS, platformStatus: {type: AWS}}}
