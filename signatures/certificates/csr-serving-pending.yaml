title: Kubelet serving certificate requests (CSRs) are pending approval, so logs, exec and metrics fail
severity: critical
role: cause
summary: >-
  The kubelet on {node} has no approved serving certificate. The node can be Ready, but connections
  to its port 10250 end in "tls: internal error", which breaks oc logs, exec, debug and metrics.
  Without a matching Machine these requests need an administrator.
remedy: >-
  Check the requests and approve them. On user-provisioned infrastructure, set up a way to approve
  them as they come.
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
    regex: '^kubernetes\.io/kubelet-serving$'
    # The size test keeps the search from growing quadratic in a flood.
    where: >-
      size(self.?status.conditions.orValue([])) == 0 && (size(objects['CertificateSigningRequest']) > 200 ||
      !objects['CertificateSigningRequest'].exists(o, o.?spec.signerName.orValue('') == self.spec.signerName &&
      o.?spec.username.orValue('') == self.?spec.username.orValue('') &&
      o.?status.conditions.orValue([]).exists(c, c.type == 'Approved') &&
      o.?metadata.creationTimestamp.orValue('') > self.?metadata.creationTimestamp.orValue('')))
    for: 10m
    bind: {csr: self.metadata.name, node: "self.?spec.username.orValue('a node').replace('system:node:', '')"}
  # A waiting kubelet asks again every 15 minutes; requests it has abandoned linger for a day.
  - any:
      - object: CertificateSigningRequest
        where: >-
          self.?spec.signerName.orValue('').endsWith('kubelet-serving') && size(self.?status.conditions.orValue([])) == 0 &&
          epoch(self.?metadata.creationTimestamp.orValue('1970-01-01T00:00:00Z')) > now - 1800
        for: 2m
      - {log: journal/kubelet, regex: 'no serving certificate available for the kubelet', minutes: 3}
      - {failing: '*', regex: ':10250.*tls: internal error'}
      - {object: ScrapeTarget, field: lastError, regex: 'tls: internal error'}
explains: [Alert/KubeletDown, Alert/KubeletServerCertificateRenewalErrors]
fires:
  waiting:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 20m, with: &serving {spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:worker-0'}}}
quiet:
  abandoned:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 9h, with: *serving}
  abandoned, and another just made:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 9h, with: *serving}
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-b, age: 20s, with: *serving}
  a later request was approved:
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-a, age: 20m, with: *serving}
    - {object: CertificateSigningRequest.certificates.k8s.io/csr-b, age: 5m, condition: Approved=True, with: *serving}
