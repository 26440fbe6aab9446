title: CRD {name} is being deleted, and finalizers on its objects hold it
severity: warning
role: cause
summary: >-
  The CRD was deleted, but some of its objects still have finalizers that no controller clears.
  While it terminates, no object of this kind can be created, so installing its operator again
  fails.
remedy: >-
  Let the operator clear the finalizers, or remove them from the remaining objects. Create the CRD
  again afterwards if it is needed.
commands:
  - why: List the remaining objects
    run: oc get {name} -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,FINALIZERS:.metadata.finalizers
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/controller/finalizer/crd_finalizer.go
match:
  - {object: CustomResourceDefinition, condition: Terminating=True, for: 10m}
fires:
  stuck:
    - {object: &crd CustomResourceDefinition.apiextensions.k8s.io/widgets.example.com, condition: Terminating=True, reason: InstanceDeletionCheck}
quiet:
  just deleted:
    - {object: *crd, condition: Terminating=True, age: 1m}
