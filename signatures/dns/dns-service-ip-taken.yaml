title: Another Service holds the cluster IP reserved for DNS
severity: critical
role: cause
summary: >-
  The DNS operator cannot create the dns-default Service because its fixed address, the tenth of the
  service network, was given to another Service. Pods send their lookups to that address, so none
  resolves.
remedy: >-
  Find the Service with that cluster IP and recreate it, so that it gets another address.
commands:
  - {why: Find the holder, run: oc get services -A}
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/controller_dns_service.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/service/ipallocator/interfaces.go
match:
  - log: pod/openshift-dns-operator/dns-operator
    regex: failed to create dns service.*provided IP is already allocated
    within: 30m
  - {failing: ClusterOperator/dns}
explains: [ClusterOperator/dns]
fires:
  taken:
    - log: pod/openshift-dns-operator/dns-operator
      line: 'failed to create dns service: Service "dns-default" is invalid: spec.clusterIPs: Invalid value: []string{"172.30.0.10"}: failed to allocate IP 172.30.0.10: provided IP is already allocated'
    - object: ClusterOperator/dns
      condition: Degraded=True
      message: No IP address is assigned to the DNS service.
quiet:
  recovered:
    - log: pod/openshift-dns-operator/dns-operator
      line: 'failed to create dns service: Service "dns-default" is invalid: spec.clusterIPs: Invalid value: []string{"172.30.0.10"}: failed to allocate IP 172.30.0.10: provided IP is already allocated'
    - {object: ClusterOperator/dns, condition: Degraded=False}
