title: The in-memory loopback certificate of an API server in {namespace} has expired
severity: critical
role: cause
summary: >-
  An API server talks to itself with a certificate that it makes at start-up and never renews; older
  releases make it for one year. This instance has run longer than that, so its own informers fail
  and it serves errors or stale data.
remedy: >-
  Restart the API server instances, one at a time; for kube-apiserver, force a new revision. Newer
  releases issue the certificate for three years.
commands:
  - why: See how long the pods have run
    run: oc -n {namespace} get pods
references:
  - https://github.com/kubernetes/kubernetes/issues/86552
  - https://github.com/openshift/openshift-apiserver/pull/584
  - https://github.com/kubernetes/kubernetes/issues/121580
match:
  - log: [pod/openshift-kube-apiserver/kube-apiserver, pod/openshift-apiserver/openshift-apiserver, pod/openshift-oauth-apiserver/oauth-apiserver]
    regex: 'https://(?:\[::1\]|localhost|127\.0\.0\.1):[68]443/.*x509: certificate has expired or is not yet valid: current time \S+ is after'
    minutes: 3
    bind:
      operator: "{'openshift-apiserver': 'openshift-apiserver', 'openshift-oauth-apiserver': 'authentication'}[?self.namespace].orValue('kube-apiserver')"
explains: ['ClusterOperator/{operator}']
fires:
  a year of uptime:
    - {log: &log pod/openshift-kube-apiserver/kube-apiserver, line: 'failed to list *v1.Secret: Get "https://[::1]:6443/api/v1/secrets": x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is after 2025-01-14T09:00:00Z', count: 8}
quiet:
  some client's certificate:
    - {log: *log, line: '"Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is after 2025-01-14T09:00:00Z"', count: 8}
