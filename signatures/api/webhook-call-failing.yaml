title: 'Admission webhook {webhook} blocks API writes: its backend is down or unreachable'
severity: critical
role: cause
summary: >-
  The webhook fails closed, and the API server gets no answer from its service: it has no ready
  pods, refuses the connection or times out. Every request that the webhook matches is rejected, so
  pods are not created and rollouts, drains and updates stall.
remedy: >-
  Get the webhook's pods running and reachable from the control plane. If the webhook blocks its own
  pods or the platform, set its failurePolicy to Ignore for now, and exclude the openshift-*
  namespaces from it.
commands:
  - why: Find the configuration that holds the webhook
    run: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name,SERVICE:.webhooks[*].clientConfig.service.name
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/util/webhook/error.go
match:
  - any:
      - failing: '*'
        regex: &call 'failed calling webhook \\*"(?<webhook>[^"\\]+)\\*": .*(?:no endpoints available|connection refused|deadline exceeded|i/o timeout|no route to host|Client\.Timeout|no such host|: EOF)'
        # The platform's own webhooks fail because of something else.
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
  no pods:
    - {object: Deployment/web, namespace: shop, condition: Available=False}
    - {object: Deployment/web, namespace: shop, condition: ReplicaFailure=True, reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.policy.svc:443/validate?timeout=10s": no endpoints available for service "hook"'}
  events:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: shop, message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.policy.svc:443/validate?timeout=10s": context deadline exceeded', count: 9}
quiet:
  platform webhook:
    - {object: Deployment/web, namespace: shop, condition: Available=False}
    - {object: Deployment/web, namespace: shop, condition: ReplicaFailure=True, reason: FailedCreate, message: 'failed calling webhook "pod.network-node-identity.openshift.io": connection refused'}
  the pods were created since:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: openshift-example, message: 'failed calling webhook "a.example.com": Post: no endpoints available', count: 8, age: 9m}
    - {object: ReplicaSet.apps/web-1, namespace: openshift-example, with: {spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2}}}
