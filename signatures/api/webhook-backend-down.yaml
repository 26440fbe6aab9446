title: Admission webhook {webhook} fails closed and its service is missing or unreachable
severity: warning
role: risk
summary: >-
  The kube-apiserver operator cannot find or connect to the service of {webhook}. Its failurePolicy
  is Fail, so any request that it matches is rejected, which may show only when a pod restarts or
  the cluster updates.
remedy: >-
  Restore the service behind the webhook, or delete the webhook configuration if its product was
  removed.
commands:
  - why: Find the configuration that holds the webhook
    run: oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name,SERVICE:.webhooks[*].clientConfig.service.name
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/webhooksupportabilitycontroller/degraded_webhook.go
match:
  - object: KubeAPIServer/cluster
    condition: '*AdmissionWebhookConfigurationError=True'
    regex: '^(?<webhook>[\w.-]+): '
    where: "!vars.webhook.matches('(machine|network-node-identity|rules|configs|autoscaling)[.]openshift[.]io$|metal3[.]io$|^multus-|storage[.]k8s[.]io$')"
    for: 10m
  - not: {failing: '*', regex: 'failed calling webhook \\*"(?<webhook>[^"\\]+)'}
fires:
  no service:
    - {object: &operator KubeAPIServer.operator.openshift.io/cluster, condition: ValidatingAdmissionWebhookConfigurationError=True, reason: WebhookServiceNotFound, message: &text 'check.example.com: unable to find service hook.policy: service "hook" not found'}
quiet:
  being installed:
    - {object: *operator, condition: ValidatingAdmissionWebhookConfigurationError=True, message: *text, age: 2m}
