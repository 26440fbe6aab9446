title: Certificates that the cluster should have rotated have expired in {namespace}
severity: critical
role: cause
summary: >-
  The certificate in secret {name} expired on {expires}. Operators renew these well ahead, so the
  cluster was shut down past that date, its clock jumped, or the operator was not running.
  Components that present or check it fail with x509 errors or Unauthorized.
remedy: >-
  Check the clocks, then approve pending node certificate requests so that the operators can run;
  they issue new certificates by themselves. If the secret stays expired, read the log of its
  operator.
commands:
  - why: Show the dates of the certificate
    run: oc -n {namespace} get secret {name} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject -dates
  - why: Look for requests that wait
    run: oc get csr
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/certrotation/target.go
  - https://github.com/openshift/cluster-kube-apiserver-operator/issues/988
match:
  - object: Secret
    namespace: ['openshift-kube-apiserver*', 'openshift-kube-controller-manager*', openshift-kube-scheduler, openshift-ovn-kubernetes, openshift-network-node-identity]
    field: metadata.annotations[auth.openshift.io/certificate-not-after]
    regex: '^(?<expires>\d{4}-\d\d-\d\dT\S+)$'
    # Copies for old revisions end in a number and are never renewed. Nor are secrets that an old release left
    # behind, so an unfamiliar name counts only while an operator is unhealthy.
    where: >-
      epoch(vars.expires) < now && !self.metadata.name.matches('-[0-9]+$|^next-') &&
      (self.metadata.name.matches('signer|certkey$|-ca$|^(aggregator|kubelet|node-system-admin)-client$|^(ovn|network-node-identity)-cert$|^(check-endpoints|control-plane-node-admin|kube-controller-manager|kube-scheduler)-client-cert-key$')
      || objects['ClusterOperator'].exists(o, o.?status.conditions.orValue([]).exists(c, c.type + '=' + c.status
      in ['Degraded=True', 'Available=False'])))
    bind:
      operator: >-
        self.metadata.namespace.startsWith('openshift-kube-')
          ? self.metadata.namespace.replace('openshift-', '').replace('-operator', '') : 'network'
explains: ['ClusterOperator/{operator}']
fires:
  not rotated:
    - {object: Secret/kubelet-client, namespace: openshift-kube-apiserver, with: &expired {metadata: {annotations: {auth.openshift.io/certificate-not-after: ago(48h)}}}}
quiet:
  old revision:
    - {object: Secret/etcd-client-7, namespace: openshift-kube-apiserver, with: *expired}
  left by an old release:
    - {object: Secret/kube-apiserver-cert-syncer-client-cert-key, namespace: openshift-kube-apiserver, with: *expired}
