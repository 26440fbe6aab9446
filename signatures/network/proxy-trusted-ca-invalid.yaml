title: The trustedCA ConfigMap of the cluster-wide Proxy is missing or malformed
severity: critical
role: cause
summary: >-
  Proxy spec.trustedCA must name a ConfigMap in openshift-config with PEM certificates under the key
  ca-bundle.crt. The network operator cannot load it, so the additional trust bundle does not reach
  any component.
remedy: >-
  Create or repair the ConfigMap with that key, or clear spec.trustedCA.name.
commands:
  - why: Read the name of the CA bundle
    run: oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
  - {why: List the candidates, run: oc -n openshift-config get configmaps}
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/proxyconfig/controller.go
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/proxyconfig/validation.go
match:
  - failing: [ClusterOperator/network, Network.operator.openshift.io/cluster]
    regex: configuration is invalid for proxy .*trustedCA|Failed to validate additional trust bundle configmap
at_fault: Proxy/cluster
explains: [ClusterOperator/network]
fires:
  missing:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'The configuration is invalid for proxy ''cluster'' (failed to validate configmap reference for proxy trustedCA ''user-ca-bundle'': failed to get trustedCA configmap for proxy cluster: ConfigMap "user-ca-bundle" not found)'
quiet:
  a noProxy problem:
    - object: ClusterOperator/network
      condition: Degraded=True
      message: 'The configuration is invalid for proxy ''cluster'' (invalid noProxy: *.example.com). Use ''oc edit proxy.config.openshift.io cluster'' to fix.'
