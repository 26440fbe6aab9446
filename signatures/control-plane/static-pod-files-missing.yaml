title: 'Static pod {name} cannot start: its files are missing from the node''s disk'
severity: critical
role: cause
summary: >-
  The container exits because {path} does not exist. An installer pod writes these files to
  /etc/kubernetes/static-pod-resources on the node; the directory of this revision is incomplete or
  was removed.
remedy: >-
  Force a new revision by setting spec.forceRedeploymentReason on the operator's resource, so that
  an installer pod writes the files again. Check that the node has free disk space.
commands:
  - why: Read why it stops
    run: oc -n {namespace} logs {name} --all-containers --tail=30
references:
  - https://github.com/okd-project/okd/issues/497
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/installerpod/cmd.go
match:
  - failing: Pod
    namespace: [openshift-etcd, openshift-kube-apiserver, openshift-kube-controller-manager, openshift-kube-scheduler]
    regex: '(?:^F\d{4} |Error: |command failed).*open (?<path>/etc/kubernetes/static-pod-(?:resources|certs)/\S+): no such file or directory'
    # A named certificate is missing because its Secret is.
    where: "!cluster.installing && !vars.path.contains('user-serving-cert')"
    bind: {operator: "self.metadata.namespace.replace('openshift-', '')"}
explains: ['ClusterOperator/{operator}']
fires:
  empty revision:
    - &pod
      object: Pod/kube-apiserver-master-0
      namespace: openshift-kube-apiserver
      with: {status: {containerStatuses: [{name: kube-apiserver, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}}
    - {log: &log pod/openshift-kube-apiserver/kube-apiserver, pod: kube-apiserver-master-0, line: 'F0115 11:59:00.000000 1 server.go:121] open /etc/kubernetes/static-pod-resources/configmaps/config/config.yaml: no such file or directory'}
quiet:
  optional file:
    - *pod
    - {log: *log, pod: kube-apiserver-master-0, line: 'W0115 11:59:00.000000 1 x.go:1] open /etc/kubernetes/static-pod-certs/configmaps/trusted-ca-bundle/ca-bundle.crt: no such file or directory'}
