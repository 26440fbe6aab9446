title: The proxy intercepts TLS with a CA that is not in the Proxy trustedCA bundle
severity: critical
role: cause
summary: >-
  Public services that have publicly trusted certificates fail with "certificate signed by unknown
  authority" on a cluster behind a proxy. The proxy re-signs their traffic, and Proxy spec.trustedCA
  is unset or lacks its current CA.
remedy: >-
  Put the CA chain of the proxy in a ConfigMap in openshift-config under ca-bundle.crt, and name it
  in spec.trustedCA. Or exempt these hosts from TLS inspection.
commands:
  - why: Read the name of the CA bundle
    run: oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/proxyconfig/controller.go
match:
  - failing: '*'
    regex: '(?:redhat\.(?:com|io)|api\.openshift\.com|quay\.io|amazonaws\.com|googleapis\.com|azure\.com|microsoftonline\.com|proxyconnect tcp).*x509: certificate signed by unknown authority'
  - object: Proxy.config.openshift.io/cluster
    where: >-
      [self.?spec.httpsProxy.orValue(''), self.?spec.httpProxy.orValue(''),
      self.?status.httpsProxy.orValue('')].exists(u, u != '')
fires:
  no trustedCA:
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Post "https://console.redhat.com/api/ingress/v1/upload": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - object: Proxy.config.openshift.io/cluster
      with: {spec: {httpsProxy: 'http://proxy.example.com:3128'}}
quiet:
  no proxy:
    - object: ClusterOperator/insights
      condition: Degraded=True
      message: 'Post "https://console.redhat.com/api/ingress/v1/upload": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - {object: Proxy.config.openshift.io/cluster, with: {spec: {}}}
