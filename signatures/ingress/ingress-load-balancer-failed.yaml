title: The cloud provider fails to create the load balancer for the routers
severity: critical
role: cause
summary: >-
  The LoadBalancer Service of the routers cannot be provisioned: {problem}. Without it there is no
  address for the wildcard DNS record, and no route can be reached.
remedy: >-
  Fix what the cloud error names, usually a quota, a permission, a subnet or a security group. The
  service controller retries by itself.
commands:
  - why: Read the events of the router Services
    run: oc -n openshift-ingress describe services
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/resources/status/status.go
match:
  - failing: [IngressController, ClusterOperator/ingress]
    regex: '(?:failed to ensure load balancer|SyncLoadBalancerFailed events like): (?:Error syncing load balancer: )?(?:failed to ensure load balancer: )?(?<problem>.{1,160})'
    where: '!vars.problem.contains(''could not find any suitable subnets'')'
at_fault: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/ingress]
fires:
  quota:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers: Exceeded quota of account'
quiet:
  still pending:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
