title: The apps domain {domain} is missing from noProxy, and the proxy cannot reach it
severity: critical
role: cause
summary: >-
  Route health checks for {domain} go through the cluster-wide proxy, because noProxy does not cover
  that domain, and the proxy refuses or fails them. Authentication, console and the ingress canary
  fail although the routers may be fine.
remedy: >-
  Add .{domain} to spec.noProxy of the Proxy resource, or let the proxy resolve and reach the
  ingress load balancer.
commands:
  - {why: Read the exclusions, run: 'oc get proxy cluster -o jsonpath=''{.status.noProxy}'''}
  - why: Correct the proxy settings
    run: oc edit proxy cluster
    warning: A change rolls out to every node and may reboot them.
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/proxyconfig/proxyconfig_controller.go
match:
  - failing: [ClusterOperator/authentication, ClusterOperator/console, ClusterOperator/ingress]
    regex: '(?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.(?<domain>[a-z0-9.-]+[a-z0-9]).*(?:"?: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)\b|missing in NO_PROXY)'
  - object: Proxy.config.openshift.io/cluster
    where: >-
      [self.?spec.httpsProxy.orValue(''), self.?spec.httpProxy.orValue(''),
      self.?status.httpsProxy.orValue('')].exists(u, u != '') && !(self.?status.noProxy.orValue('')
      + ',' + self.?spec.noProxy.orValue('')).split(',').exists(e, e.trim() != '' && (e.trim() ==
      '*' || ('.' + vars.domain).endsWith(e.trim())))
explains: [ClusterOperator/authentication, ClusterOperator/console, ClusterOperator/ingress]
fires:
  proxied:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": Forbidden'
    - object: Proxy.config.openshift.io/cluster
      with: {spec: {httpsProxy: 'http://proxy.example.com:3128', noProxy: .svc}}
quiet:
  excluded:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": Forbidden'
    - object: Proxy.config.openshift.io/cluster
      with: {spec: {httpsProxy: 'http://proxy.example.com:3128', noProxy: '.svc,.example.com'}}
