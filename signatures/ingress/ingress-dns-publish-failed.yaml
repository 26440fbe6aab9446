title: The ingress operator cannot publish the wildcard DNS record in the cloud zone
severity: critical
role: cause
summary: >-
  Writing the *.apps record to the cloud DNS zone fails. The zone in the cluster DNS configuration
  was deleted or is wrong, or the credentials of the operator may not change it. Route hosts do not
  resolve until the record exists.
remedy: >-
  Read the provider error in the DNSRecord. Correct the zones in dns.config cluster or the
  permissions, or set dnsManagementPolicy to Unmanaged and create the record yourself.
commands:
  - why: Read the provider error
    run: oc -n openshift-ingress-operator get dnsrecords -o yaml
  - {why: Read the zones, run: oc get dns.config.openshift.io cluster -o yaml}
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/resources/status/status.go
match:
  - failing: [IngressController, ClusterOperator/ingress]
    regex: The record failed to provision in some zones|The record isn't present in any zones
  - object: DNSRecord
    field: status.zones[].conditions[].message
    regex: fail
    optional: true
at_fault: IngressController/openshift-ingress-operator/default
explains: [ClusterOperator/ingress, DNSRecord/openshift-ingress-operator/*]
fires:
  zone refused:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'DNSReady=False (FailedZones: The record failed to provision in some zones: [{Z123 map[]}])'
quiet:
  waiting for the load balancer:
    - object: ClusterOperator/ingress
      condition: Degraded=True
      message: 'DNSReady=False (RecordNotFound: The wildcard record resource was not found.)'
