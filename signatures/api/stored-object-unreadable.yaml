title: 'The API server cannot decrypt objects stored in etcd: an encryption key is missing or wrong'
severity: critical
role: cause
summary: >-
  Reading {key} fails because no configured encryption key fits it. The key secrets were deleted, or
  etcd was restored without the matching static pod resources. One unreadable object makes every
  list of its kind fail, so API servers may never become ready.
remedy: >-
  Restore the encryption keys from the backup that matches the data, and involve support. Deleting
  the object directly in etcd is the last resort and loses it.
commands:
  - why: List the keys that exist
    run: oc -n openshift-config-managed get secrets -l encryption.apiserver.operator.openshift.io/component
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/storage/etcd3/store.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/options/encryptionconfig/config.go
match:
  - any:
      - failing: '*'
        regex: &unreadable 'unable to transform key \\*"(?<key>[^"\\]+)'
      - {log: [pod/openshift-kube-apiserver/kube-apiserver, pod/openshift-apiserver/openshift-apiserver, pod/openshift-oauth-apiserver/oauth-apiserver], regex: *unreadable, minutes: 3}
explains: [ClusterOperator/kube-apiserver]
fires:
  key lost:
    - {log: &log pod/openshift-kube-apiserver/kube-apiserver, line: &line 'failed to list *core.Secret: unable to transform key "/kubernetes.io/secrets/shop/db": no matching prefix found', count: 8}
quiet:
  long ago:
    - {log: *log, line: *line, count: 8, age: 3h}
