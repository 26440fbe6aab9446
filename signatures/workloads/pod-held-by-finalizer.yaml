title: Finalizer {finalizer} keeps pods in {namespace} Terminating
severity: warning
role: cause
summary: >-
  Pod {name} has stopped, but cannot go away until the controller behind {finalizer} removes its finalizer.
  That controller is down or was uninstalled. A drain or namespace deletion waits for the pod.
remedy: >-
  Bring the controller back. If it is gone for good, remove the finalizer by hand.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Remove the finalizers
    run: oc -n {namespace} patch pod {name} --type merge -p '{"metadata":{"finalizers":null}}'
    warning: Skips the cleanup that the controllers would have done.
references:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/registry/generic/registry/store.go
match:
  - object: Pod
    field: metadata.finalizers[]
    where: >-
      self.?metadata.deletionTimestamp.hasValue() && now - epoch(self.metadata.deletionTimestamp) > 900
      && self.?status.phase.orValue('') in ['Succeeded', 'Failed']
    bind: {finalizer: 'self.metadata.finalizers[0]'}
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      with:
        metadata:
          deletionTimestamp: ago(2h)
          finalizers:
            - example.com/backup
        status:
          phase: Succeeded
quiet:
  just deleted:
    - object: Pod/web-0
      namespace: shop
      with:
        metadata:
          deletionTimestamp: ago(1m)
          finalizers:
            - example.com/backup
        status:
          phase: Succeeded
