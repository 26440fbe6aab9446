title: Namespace {name} is stuck Terminating on finalizer {finalizer}
severity: warning
role: cause
summary: >-
  Objects in the namespace carry the finalizer {finalizer}, and the controller that should clear it
  has not. Usually its operator was uninstalled first, or ran in this same namespace.
remedy: >-
  Bring that controller back so that it can clean up. If it is gone for good, remove the finalizer
  from those objects, not from the namespace, and clean up what they stood for by hand.
commands:
  - why: See which kinds remain
    run: oc get namespace {name} -o jsonpath='{.status.conditions}'
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
match:
  - object: Namespace
    condition: NamespaceFinalizersRemaining=True
    regex: 'finalizers remaining: (?<finalizer>\S+) in \d+ resource'
    for: 15m
    where: "!(vars.finalizer in ['kubernetes.io/pvc-protection', 'foregroundDeletion'])"
fires:
  operator gone:
    - {object: Namespace/shop, condition: NamespaceFinalizersRemaining=True, message: &text 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances'}
quiet:
  just deleted:
    - {object: Namespace/shop, condition: NamespaceFinalizersRemaining=True, message: *text, age: 1m}
