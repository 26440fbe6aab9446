title: No {component} instance is ready
severity: critical
role: symptom
summary: >-
  Every {component} pod is failing. Without the scheduler, new pods stay Pending with no events.
  Without the controller manager, workloads create no pods, endpoints go stale and certificate
  requests are not signed.
remedy: >-
  Read the log of one instance. Both reach the API through api-int with a client certificate, so
  check that path if they cannot get their lease.
commands:
  - why: Read the logs
    run: oc -n {namespace} logs {name} -c {component} --tail=50
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/KubeControllerManagerDown.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-scheduler-operator/KubeSchedulerDown.md
match:
  - failing: [Pod/kube-controller-manager-*, Pod/openshift-kube-scheduler-*]
    namespace: [openshift-kube-controller-manager, openshift-kube-scheduler]
    where: "!self.metadata.name.contains('-guard-')"
    bind: {component: "self.metadata.namespace.replace('openshift-', '')"}
  - alert: [KubeControllerManagerDown, KubeSchedulerDown]
    where: "(self.labels.alertname == 'KubeSchedulerDown') == (vars.component == 'kube-scheduler')"
explains: [Alert/KubeControllerManagerDown, Alert/KubeSchedulerDown]
fires:
  all down:
    - &pod {object: Pod/openshift-kube-scheduler-master-0, namespace: openshift-kube-scheduler, condition: Ready=False}
    - {alert: KubeSchedulerDown}
quiet:
  one down:
    - *pod
