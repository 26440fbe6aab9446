title: The cluster-wide Proxy configuration is invalid and was not applied
severity: critical
role: cause
summary: >-
  The network operator rejects the Proxy resource: {problem}. Components keep the previous proxy
  settings.
remedy: >-
  Correct the field. httpProxy needs an http:// URL, noProxy takes domains with a leading dot
  instead of a star, and every readiness endpoint must answer through the proxy.
commands:
  - {why: Read the full message, run: oc describe clusteroperator network}
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/proxyconfig/validation.go
match:
  - failing: [ClusterOperator/network, Network.operator.openshift.io/cluster]
    regex: The configuration is invalid for proxy '\w+' \((?<problem>.*)\)
    where: '!vars.problem.contains(''trustedCA'')'
at_fault: Proxy/cluster
explains: [ClusterOperator/network]
fires:
  bad noProxy:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'The configuration is invalid for proxy ''cluster'' (invalid noProxy: *.example.com). Use ''oc edit proxy.config.openshift.io cluster'' to fix.'
quiet:
  a CA problem:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'The configuration is invalid for proxy ''cluster'' (failed to validate configmap reference for proxy trustedCA ''user-ca-bundle'': failed to get trustedCA configmap for proxy cluster: ConfigMap "user-ca-bundle" not found)'
