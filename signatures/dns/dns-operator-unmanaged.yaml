title: The DNS operator is set to Unmanaged
severity: info
role: risk
summary: >-
  spec.managementState of DNS default is Unmanaged. Manual edits to the Corefile stay in place, and
  the operator blocks minor updates.
remedy: >-
  Move the manual changes into spec.servers or spec.upstreamResolvers, and set managementState to
  Managed.
commands:
  - why: Read the DNS configuration
    run: oc get dns.operator.openshift.io default -o yaml
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/dns_status.go
match:
  - object: DNS.operator.openshift.io/default
    field: spec.managementState
    regex: ^Unmanaged$
fires:
  unmanaged:
    - object: DNS.operator.openshift.io/default
      with: {spec: {managementState: Unmanaged}}
quiet:
  managed:
    - object: DNS.operator.openshift.io/default
      with: {spec: {managementState: Managed}}
