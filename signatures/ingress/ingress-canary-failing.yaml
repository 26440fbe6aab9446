title: The canary route cannot be reached through the default routers
severity: critical
role: symptom
summary: >-
  The ingress operator requests its canary route the way a user would, and keeps failing. With ready
  routers the fault is on the way: the wildcard DNS record, the load balancer, a proxy, or the pod
  network between routers and pods.
remedy: >-
  Resolve the canary host and request it with curl, from outside and from a pod. The first step that
  fails names the layer.
commands:
  - {why: Get the host, run: oc -n openshift-ingress-canary get route canary}
  - why: See where the routers run
    run: oc -n openshift-ingress get pods -o wide
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
match:
  - failing: [IngressController, ClusterOperator/ingress]
    regex: Canary route checks for the default ingress controller are failing
at_fault: IngressController/openshift-ingress-operator/default
fires:
  failing:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
quiet:
  healthy:
    - {object: ClusterOperator/ingress, condition: Degraded=False}
