title: 'The {name} operator cannot roll out: a required secret or config map is missing'
severity: critical
role: cause
summary: >-
  The operator does not start an installer pod until all inputs of the revision exist, and these are
  missing from openshift-{name}: {missing}. They were deleted, or the controller that produces them
  is failing.
remedy: >-
  Names that end in a number are copies for one revision, and forcing a new revision makes them
  again. For the others, read the operator's log to see which controller should create them.
commands:
  - why: Read the operator's log
    run: oc -n openshift-{name}-operator logs --tail=200 deployment/$(oc -n openshift-{name}-operator get deployment -o jsonpath='{.items[0].metadata.name}')
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
match:
  - object: [ClusterOperator/etcd, ClusterOperator/kube-apiserver, ClusterOperator/kube-controller-manager, ClusterOperator/kube-scheduler]
    condition: Degraded=True
    regex: 'missing required resources: \[?(?<missing>[^\]]{1,160})'
    for: 10m
    # With no revision at all, the operator is still waiting for something else.
    where: "!cluster.installing && !vars.missing.matches('-0(,|$)')"
fires:
  deleted:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'InstallerControllerDegraded: missing required resources: secrets: etcd-client-12'}
quiet:
  first revision:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'InstallerControllerDegraded: missing required resources: [configmaps: config-0,kube-apiserver-pod-0]'}
