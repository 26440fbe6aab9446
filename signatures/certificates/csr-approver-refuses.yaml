title: 'The machine approver refuses node CSRs: the node''s name or address does not match its Machine'
severity: critical
role: cause
summary: >-
  A request is approved only when the host name and addresses in it appear in the status of a
  Machine. They differ here, typically because DHCP options or reverse DNS give the host another
  name, or it has an extra address. The node cannot join or serve logs.
remedy: >-
  Compare the name and addresses in the request with status.addresses of the Machine, and correct
  the host name or DHCP settings. Approving by hand gets this one node in.
commands:
  - why: Read the refusals
    run: oc -n openshift-cluster-machine-approver logs deployment/machine-approver -c machine-approver-controller --tail=100
  - why: See the addresses of the Machines
    run: oc -n openshift-machine-api get machines.machine.openshift.io -o custom-columns=NAME:.metadata.name,ADDRESSES:.status.addresses[*].address
references:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
match:
  - log: &log pod/openshift-cluster-machine-approver/machine-approver-controller
    regex: '(?<csr>csr-\w+): (?:DNS name \S+ not in machine names|IP address \S+ not in machine addresses|failed to find machine (?:with InternalDNS matching|for node))'
    within: 30m
  - {object: 'CertificateSigningRequest/{csr}', where: 'size(self.?status.conditions.orValue([])) == 0', for: 5m}
  # With no Machines at all, manual approval is the normal procedure.
  - {object: Machine}
explains: ['CertificateSigningRequest/*', Alert/MachineWithoutValidNode]
fires:
  other host name:
    - &line {log: *log, line: "csr-a: DNS name 'host7.example.com' not in machine names: worker-0"}
    - &request {object: CertificateSigningRequest.certificates.k8s.io/csr-a}
    - {object: Machine.machine.openshift.io/worker-0, namespace: openshift-machine-api}
quiet:
  no Machine API:
    - *line
    - *request
