title: The OAuth pods are running but cannot be reached over the pod network
severity: critical
role: symptom
summary: >-
  The authentication operator times out on the service or pod address of the OAuth server, while no
  OAuth pod is failing. This path uses neither routers nor DNS, so suspect the overlay between the
  control plane nodes or a NetworkPolicy.
remedy: >-
  Compare the nodes of the operator pod and the OAuth pods, and test the overlay between them.
commands:
  - why: See where they run
    run: oc get pods -A -o wide -l 'app in (oauth-openshift,authentication-operator)'
  - {why: List policies, run: oc -n openshift-authentication get networkpolicies}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/libs/endpointaccessible/endpoint_accessible_controller.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: https://[0-9.]+:\d+/healthz.*(?:i/o timeout|context deadline exceeded|Client\.Timeout|timed out|no route to host)
  - {not: {failing: Pod, namespace: openshift-authentication}}
fires:
  timeout:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.4.5:443/healthz": context deadline exceeded'
    - object: Pod/oauth-openshift-a
      namespace: openshift-authentication
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
quiet:
  the route:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": context deadline exceeded'
