title: 'Admission webhook {webhook} blocks API writes: its service {service} no longer exists'
severity: critical
role: cause
summary: >-
  The webhook fails closed and points at a service that is gone, typically because its product was
  uninstalled and the webhook configuration stayed behind. The API server rejects every request that
  it matches, so pods are not created and rollouts, drains and updates stall.
remedy: >-
  Delete the leftover webhook configuration, or install its product again. The controllers retry by
  themselves.
commands:
  - why: Find the configuration that holds the webhook
    run: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name,SERVICE:.webhooks[*].clientConfig.service.name
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/util/webhook/error.go
match:
  - any:
      - failing: '*'
        regex: &call 'failed calling webhook \\*"(?<webhook>[^"\\]+)\\*": .*service \\*"(?<service>[^"\\]+)\\*" not found'
        where: &addon "!vars.webhook.matches('(machine|network-node-identity|rules|configs|autoscaling)[.]openshift[.]io$|metal3[.]io$|^multus-|storage[.]k8s[.]io$')"
      - event: [FailedCreate, FailedDelete, FailedUpdate]
        regex: *call
        at_least: 3
        where: >-
          !vars.webhook.matches('(machine|network-node-identity|rules|configs|autoscaling)[.]openshift[.]io$|metal3[.]io$|^multus-|storage[.]k8s[.]io$')
          && !['ReplicaSet', 'StatefulSet', 'DaemonSet'].exists(k, self.?reason.orValue('') == 'FailedCreate' &&
          objects[k + '/' + self.?metadata.namespace.orValue('') + '/' +
          self.?involvedObject.name.orValue('')].exists(o,
          o.?status.currentNumberScheduled.orValue(o.?status.replicas.orValue(0)) >=
          o.?status.desiredNumberScheduled.orValue(o.?spec.replicas.orValue(1))))
      - {log: [pod/openshift-cluster-version/cluster-version-operator, pod/openshift-machine-config-operator/machine-config-controller], regex: *call, where: *addon, minutes: 3}
fires:
  uninstalled:
    - {object: Deployment/web, namespace: shop, condition: Available=False}
    - {object: Deployment/web, namespace: shop, condition: ReplicaFailure=True, reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.policy.svc:443/validate?timeout=10s": service "hook" not found'}
quiet:
  long ago:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: shop, message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.policy.svc:443/validate?timeout=10s": service "hook" not found', count: 9, age: 2h}
  the pods were created since:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: openshift-example, message: 'failed calling webhook "a.example.com": Post: service "a" not found', count: 8, age: 9m}
    - {object: ReplicaSet.apps/web-1, namespace: openshift-example, with: {spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2}}}
