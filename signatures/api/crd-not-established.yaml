title: CRD {name} is not served because its names clash with another CRD
severity: warning
role: cause
summary: >-
  Another definition in the same group already uses its kind, plural or short name, so the API
  server does not serve this one. Its operator cannot create or watch these objects.
remedy: >-
  Find the other CRD of this group, and remove or rename the one that is not needed.
commands:
  - why: Read the conflict
    run: oc get crd {name} -o jsonpath='{.status.conditions}'
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/controller/status/naming_controller.go
match:
  - {object: CustomResourceDefinition, condition: NamesAccepted=False}
fires:
  clash:
    - {object: &crd CustomResourceDefinition.apiextensions.k8s.io/widgets.example.com, condition: NamesAccepted=False, reason: KindConflict, message: '"Widget" is already in use'}
quiet:
  accepted:
    - {object: *crd, condition: NamesAccepted=True}
