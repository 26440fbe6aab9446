title: Admission webhook {webhook} denies requests that the platform needs
severity: critical
role: cause
summary: >-
  The policy behind {webhook} rejects objects that OpenShift's own operators and controllers create
  or update. They retry without end, so the component stays down or the update stops there.
remedy: >-
  Exempt the openshift-* and kube-* namespaces and the platform's service accounts from the policy,
  or switch it to audit mode.
commands:
  - why: Find the configuration that holds the webhook
    run: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name,SERVICE:.webhooks[*].clientConfig.service.name
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/webhook/errors/statuserror.go
match:
  - any:
      - failing: [ClusterOperator, ClusterVersion, MachineConfigPool, Node]
        regex: &denied 'admission webhook \\*"(?<webhook>[^"\\]+)\\*" denied the request'
        where: &addon "!vars.webhook.matches('(machine|network-node-identity|rules|configs|autoscaling)[.]openshift[.]io$|metal3[.]io$|^multus-|storage[.]k8s[.]io$')"
      - {failing: [Deployment, DaemonSet, StatefulSet, Job], namespace: 'openshift-*', regex: *denied, where: *addon}
      - event: FailedCreate
        namespace: 'openshift-*'
        regex: *denied
        at_least: 3
        where: >-
          !vars.webhook.matches('(machine|network-node-identity|rules|configs|autoscaling)[.]openshift[.]io$|metal3[.]io$|^multus-|storage[.]k8s[.]io$')
          && !['ReplicaSet', 'StatefulSet', 'DaemonSet'].exists(k, self.?reason.orValue('') == 'FailedCreate' &&
          objects[k + '/' + self.?metadata.namespace.orValue('') + '/' +
          self.?involvedObject.name.orValue('')].exists(o,
          o.?status.currentNumberScheduled.orValue(o.?status.replicas.orValue(0)) >=
          o.?status.desiredNumberScheduled.orValue(o.?spec.replicas.orValue(1))))
      - {log: pod/openshift-cluster-version/cluster-version-operator, regex: *denied, where: *addon, minutes: 3}
fires:
  policy:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: &text 'admission webhook "validation.example.com" denied the request: privileged containers are not allowed'}
quiet:
  a user's workload:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: shop, message: *text, count: 9}
  the pods were created since:
    - {event: FailedCreate, about: ReplicaSet/web-1, namespace: openshift-example, message: 'admission webhook "a.example.com" denied the request', count: 8, age: 9m}
    - {object: ReplicaSet.apps/web-1, namespace: openshift-example, with: {spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2}}}
