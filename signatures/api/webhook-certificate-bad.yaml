title: 'Admission webhook {webhook} blocks API writes: its TLS certificate is not accepted'
severity: critical
role: cause
summary: >-
  The API server cannot verify the webhook's serving certificate. It has expired, lacks the
  service's name, or was not signed by the caBundle in the webhook configuration. The webhook fails
  closed, so every request that it matches is rejected.
remedy: >-
  Renew the certificate or correct the caBundle, then restart the webhook's pods, which often keep
  serving the old certificate after a rotation.
commands:
  - why: Find the configuration that holds the webhook
    run: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name,SERVICE:.webhooks[*].clientConfig.service.name
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/util/webhook/error.go
match:
  - any:
      - failing: '*'
        regex: &call 'failed calling webhook \\*"(?<webhook>[^"\\]+)\\*": .*x509: '
      - event: [FailedCreate, FailedDelete, FailedUpdate]
        regex: *call
        at_least: 3
        where: >-
          !['ReplicaSet', 'StatefulSet', 'DaemonSet'].exists(k, self.?reason.orValue('') == 'FailedCreate' &&
          objects[k + '/' + self.?metadata.namespace.orValue('') + '/' +
          self.?involvedObject.name.orValue('')].exists(o,
          o.?status.currentNumberScheduled.orValue(o.?status.replicas.orValue(0)) >=
          o.?status.desiredNumberScheduled.orValue(o.?spec.replicas.orValue(1))))
      - {log: pod/openshift-cluster-version/cluster-version-operator, regex: *call, minutes: 3}
fires:
  stale bundle:
    - {object: Deployment/web, namespace: shop, condition: Available=False}
    - {object: Deployment/web, namespace: shop, condition: ReplicaFailure=True, reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.policy.svc:443/validate?timeout=10s": x509: certificate signed by unknown authority'}
quiet:
  once:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: shop, message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.policy.svc:443/validate?timeout=10s": x509: certificate signed by unknown authority'}
  the pods were created since:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: openshift-example, message: 'failed calling webhook "a.example.com": Post: x509: unknown authority', count: 8, age: 9m}
    - {object: ReplicaSet.apps/web-1, namespace: openshift-example, with: {spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2}}}
