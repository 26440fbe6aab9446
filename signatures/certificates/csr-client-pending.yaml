title: Kubelet client certificate requests (CSRs) are pending approval, so nodes cannot join
severity: critical
role: cause
summary: >-
  A kubelet has asked for its client certificate and nobody has approved the request. Until then it
  cannot register or report its node. Requests are approved automatically only for new Machines of
  the Machine API; other nodes, and nodes whose certificate expired, need an administrator.
remedy: >-
  Check that each request comes from one of your machines and approve it. Approve the serving
  request that follows it as well.
commands:
  - why: List the requests
    run: oc get csr
  - why: Approve a request that you have checked
    run: oc adm certificate approve {csr}
    warning: Issues a node certificate. Approve only requests from your own machines.
references:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
match:
  - object: CertificateSigningRequest
    field: spec.signerName
    regex: '^kubernetes\.io/kube-apiserver-client-kubelet$'
    where: &pending 'size(self.?status.conditions.orValue([])) == 0'
    for: 10m
    bind: {csr: self.metadata.name}
  # A waiting kubelet asks again every 15 minutes; requests it has abandoned linger for a day.
  - any:
      - object: CertificateSigningRequest
        where: >-
          self.?spec.signerName.orValue('').endsWith('client-kubelet') && size(self.?status.conditions.orValue([])) == 0 &&
          epoch(self.?metadata.creationTimestamp.orValue('1970-01-01T00:00:00Z')) > now - 1800
        for: 2m
      - {failing: [Node, Machine]}
explains: [Alert/MachineWithoutValidNode]
fires:
  waiting:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 20m, with: &client {spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet}}}
quiet:
  abandoned:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 9h, with: *client}
  approved:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 20m, condition: Approved=True, with: *client}
  abandoned, and another just made:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 9h, with: *client}
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-b, age: 20s, with: *client}
