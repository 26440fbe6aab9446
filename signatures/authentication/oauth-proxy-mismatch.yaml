title: The OAuth route is listed in noProxy but can be reached only through the proxy
severity: critical
role: cause
summary: >-
  The authentication operator fails to reach the OAuth route directly, as noProxy demands, while the
  same request succeeds through the cluster-wide proxy.
remedy: >-
  Open the direct path from pods to the ingress load balancer, or take the apps domain out of
  spec.noProxy.
commands:
  - {why: Read the exclusions, run: 'oc get proxy cluster -o jsonpath=''{.status.noProxy}'''}
  - {why: Read the full message, run: oc describe clusteroperator authentication}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/proxyconfig/proxyconfig_controller.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: failed to reach endpoint\(.*\) found in NO_PROXY
explains: [ClusterOperator/authentication, ClusterOperator/console]
fires:
  direct path closed:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'ProxyConfigControllerDegraded: failed to reach endpoint("https://oauth-openshift.apps.example.com/healthz") found in NO_PROXY(".example.com") with error: i/o timeout'
quiet:
  down both ways:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'ProxyConfigControllerDegraded: endpoint("https://oauth-openshift.apps.example.com/healthz") found in NO_PROXY(".example.com") is unreachable with proxy(EOF) and without proxy(EOF)'
