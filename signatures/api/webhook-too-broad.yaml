title: Webhook configuration {name} fails closed on pods in every namespace
severity: info
role: risk
summary: >-
  It intercepts pod creation everywhere, platform namespaces included, with failurePolicy Fail. If
  its backend goes down, for example while nodes reboot in an update, no pod can be created, not
  even its own.
remedy: >-
  Add a namespaceSelector that leaves out the platform's namespaces and the webhook's own, or set
  failurePolicy to Ignore.
commands:
  - why: Read the rules
    run: oc get {kind} {name} -o yaml
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/webhook/validating/dispatcher.go
match:
  - object: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration]
    field: webhooks[].name
    where: >-
      self.webhooks.exists(w, w.?failurePolicy.orValue('Fail') == 'Fail' && !w.name.endsWith('.openshift.io') &&
        size(w.?namespaceSelector.orValue({})) + size(w.?objectSelector.orValue({})) + size(w.?matchConditions.orValue([])) == 0 &&
        w.?rules.orValue([]).exists(r,
          r.?apiGroups.orValue([]).exists(g, g in ['', '*']) &&
          r.?resources.orValue([]).exists(x, x in ['pods', '*', '*/*']) &&
          r.?operations.orValue([]).exists(o, o in ['CREATE', '*'])))
fires:
  everywhere:
    - object: &config ValidatingWebhookConfiguration.admissionregistration.k8s.io/policy
      with: {webhooks: [{name: check.example.com, failurePolicy: Fail, rules: &rules [{apiGroups: [''], resources: [pods], operations: [CREATE]}]}]}
quiet:
  opt-in:
    - object: *config
      with: {webhooks: [{name: check.example.com, failurePolicy: Fail, rules: *rules, namespaceSelector: {matchLabels: {policy: enforced}}}]}
