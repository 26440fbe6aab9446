title: Kubelet client certificates have expired and the new requests (CSRs) wait for approval
severity: critical
role: cause
summary: >-
  The kubelet on {node} has no valid client certificate, so the API server treats it as anonymous
  and the node stopped reporting. This happens when a node or the whole cluster is off while its
  certificate runs out. The new request of an existing node is not approved automatically.
remedy: >-
  Approve the pending kubelet client requests, then the serving requests that follow. The nodes turn
  Ready within minutes.
commands:
  - why: List the requests
    run: oc get csr
  - why: Approve all that are pending
    run: oc get csr -o name | xargs oc adm certificate approve
    warning: Issues node certificates. Check first that every request comes from your own machines.
references:
  - https://github.com/okd-project/okd/issues/1629
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
match:
  - {object: Node, condition: Ready=Unknown, bind: {node: self.metadata.name}}
  - any:
      - log: journal/kubelet
        regex: 'User \\*"system:anonymous\\*" cannot'
        minutes: 3
        bind: {node: self.node}
      # The node's name is in the subject of the PEM request.
      - object: CertificateSigningRequest
        field: spec.signerName
        regex: 'kube-apiserver-client-kubelet$'
        where: >-
          size(self.?status.conditions.orValue([])) == 0 &&
          (self.?spec.username.orValue('') == 'system:node:' + vars.node || !has(self.spec.request) ||
            decode(decode(self.spec.request).split('\n').filter(l, !l.startsWith('-')).join(''))
              .contains('system:node:' + vars.node + '0'))
explains: ['Node/{node}', 'CertificateSigningRequest/*']
fires:
  anonymous:
    - &node {object: Node/worker-0, condition: Ready=Unknown}
    - {log: journal/kubelet, node: worker-0, line: 'nodes "worker-0" is forbidden: User "system:anonymous" cannot get resource "nodes"', count: 10}
  request waits:
    - *node
    - &request {object: CertificateSigningRequest.certificates.k8s.io/csr-a, with: {spec: {signerName: kubernetes.io/kube-apiserver-client-kubelet, request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHMU1Ha0NBUUF3TmpFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNUjB3R3dZRFZRUUREQlJ6ZVhOMApaVzA2Ym05a1pUcDNiM0pyWlhJdE1EQXFNQVVHQXl0bGNBTWhBRFB1SUVRdU1QWCtUWmpjZ2VFeWZFZEhtbVFXCllqQkg4L1RzeitGQVpOdjJvQUF3QlFZREsyVndBMEVBcmVWZm96VCtKVUFOT2cyNGFaeVpDSlEyVndUMkhJbHMKWmU0eVAyNXBoem0yQ1JrZUtPUUkvRzBORFd4Nm50enFTdVdiK2pBZWJSOGh2QU5HdmR3UkRRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==}}}
quiet:
  another node's request:
    - {object: Node/worker-1, condition: Ready=Unknown}
    - *request
