title: A wildcard DNS record in a search domain sends outside names to the routers
severity: critical
role: cause
summary: >-
  A request for {host} was answered with the ingress certificate for *.{domain}. Pods try their
  search domains first (ndots:5), and a wildcard record under one of them captures every outside
  name.
remedy: >-
  Remove the wildcard from the cluster or base domain, keeping only *.apps, or take that domain out
  of the search list that DHCP gives the nodes.
commands:
  - why: Read the search list
    run: oc -n openshift-dns exec daemonset/dns-default -c dns -- cat /etc/resolv.conf
references:
  - https://github.com/okd-project/okd/issues/789
  - https://github.com/openshift/origin/issues/17316
match:
  - failing: '*'
    regex: certificate is valid for \*\.(?<domain>apps\.[a-z0-9.-]+[a-z0-9])(?:, [\w*.-]+)*, not (?<host>[a-z0-9.-]+[a-z0-9])
    where: '!vars.host.endsWith(vars.domain.substring(5)) && !vars.host.contains(''apps.'') && !vars.host.startsWith(''oauth'') && !vars.host.startsWith(''console-openshift'')'
at_fault: Host/{host}
fires:
  outside name:
    - object: ClusterOperator/openshift-samples
      condition: Degraded=True
      message: 'Get "https://quay.io/v2/": x509: certificate is valid for *.apps.ocp.example.com, not quay.io'
quiet:
  a route host:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'Get "https://quay.io/v2/": x509: certificate is valid for *.apps.ocp.example.com, not oauth-openshift.apps.old.example.com'
