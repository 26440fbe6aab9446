title: The wildcard DNS record *.{domain} does not resolve
severity: critical
role: cause
summary: >-
  Route hosts under {domain} return "no such host". The wildcard *.apps record is missing from the
  DNS servers that the cluster uses, so the OAuth, console and canary routes cannot be reached even
  with healthy routers.
remedy: >-
  Create *.{domain}, pointing at the ingress load balancer or virtual IP, in the zone that the
  resolvers of the nodes see.
commands:
  - {why: Resolve a route host, run: 'dig +short oauth-openshift.{domain}'}
  - why: See records that the operator manages
    run: oc -n openshift-ingress-operator get dnsrecords -o yaml
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/libs/endpointaccessible/endpoint_accessible_controller.go
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
match:
  - failing: '*'
    regex: 'lookup (?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.(?<domain>[a-z0-9.-]+[a-z0-9])(?: on \S+)?: no such host'
    where: '!objects[''DNS.operator.openshift.io''].exists(d, d.?spec.servers.orValue([]).exists(s, s.?zones.orValue([]).exists(z, (''.'' + vars.domain).endsWith(''.'' + z))))'
  - not:
      failing: [ClusterOperator/ingress, IngressController]
      regex: LoadBalancerReady=False|DNSReady=False|SyncLoadBalancerFailed|failed to provision in some zones|LoadBalancer service is pending
explains: [ClusterOperator/authentication, ClusterOperator/console, ClusterOperator/ingress]
fires:
  no record:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host'
quiet:
  the load balancer is not there yet:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host'
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
