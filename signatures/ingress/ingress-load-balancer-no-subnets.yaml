title: AWS finds no tagged subnet for the ingress load balancer
severity: critical
role: cause
summary: >-
  The cloud provider found no suitable subnet for the ELB of the routers. The subnets lack the
  cluster or ELB role tags, or an external load balancer was requested in a VPC with only private
  subnets.
remedy: >-
  Tag the subnets with kubernetes.io/cluster/INFRA_ID and kubernetes.io/role/elb or internal-elb, or
  set the scope of the IngressController to Internal.
commands:
  - why: Read the events of the router Services
    run: oc -n openshift-ingress describe services
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references: ['https://github.com/kubernetes/cloud-provider-aws/blob/master/pkg/providers/v1/aws.go']
match:
  - failing: [IngressController, ClusterOperator/ingress]
    regex: could not find any suitable subnets
at_fault: Infrastructure/cluster
explains: [ClusterOperator/ingress]
fires:
  untagged:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
quiet:
  quota:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers'
