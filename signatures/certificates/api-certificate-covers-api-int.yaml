title: A custom API certificate is configured for the internal name {host}
severity: critical
role: cause
summary: >-
  spec.servingCerts.namedCertificates lists {host}. Kubelets and control-plane components trust only
  the cluster's own CA on that name, so they reject the custom certificate, and nodes go NotReady.
remedy: >-
  Remove the api-int name from the entry and list only the external API name. If the API cannot be
  reached, use the localhost-recovery kubeconfig on a control-plane node.
commands:
  - why: Read the entries
    run: oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/configobservation/apiserver/observe_apiserver.go
match:
  - object: APIServer.config.openshift.io/cluster
    field: spec.servingCerts.namedCertificates[].names[]
    regex: '^(?<host>api-int\..+)$'
  - any:
      - {failing: '*', regex: &untrusted 'https://api-int\..*certificate signed by unknown authority'}
      - {log: journal/kubelet, regex: *untrusted}
      - {object: Node, condition: Ready=Unknown}
explains: ['Node/*', ClusterOperator/kube-apiserver, ClusterOperator/kube-controller-manager, ClusterOperator/kube-scheduler]
fires:
  internal name:
    - {object: APIServer.config.openshift.io/cluster, with: {spec: {servingCerts: {namedCertificates: [{names: [api-int.example.com]}]}}}}
    - &node {object: Node/worker-0, condition: Ready=Unknown}
quiet:
  external name:
    - {object: APIServer.config.openshift.io/cluster, with: {spec: {servingCerts: {namedCertificates: [{names: [api.example.com]}]}}}}
    - *node
