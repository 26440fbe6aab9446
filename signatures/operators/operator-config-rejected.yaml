title: The {name} operator rejects a cluster configuration setting
severity: critical
role: cause
summary: >-
  The operator could not turn the cluster configuration into settings for its component: {problem}.
  It keeps the last good configuration and stays Degraded until the input is corrected.
remedy: >-
  Correct the field, or create the secret or config map, that the message names. Objects that the
  configuration refers to belong in openshift-config.
commands:
  - why: Read the condition
    run: oc describe clusteroperator {name}
  - why: List what the configuration can refer to
    run: oc -n openshift-config get secrets,configmaps
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/configobserver/config_observer_controller.go
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/configobservation/apiserver/observe_apiserver.go
match:
  - object: ClusterOperator
    condition: Degraded=True
    regex: '^ConfigObservationDegraded: (?<problem>.{0,160}(?:spec\.\w|is invalid|not valid|not a valid|invalid value|openshift-config/).{0,160})'
    where: "!vars.problem.contains('dial tcp') && !vars.problem.contains('webhook-authentication-integrated-oauth')"
fires:
  bad named certificate:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'ConfigObservationDegraded: spec.servingCerts.namedCertificates[0].servingCertificate.name cannot be empty'}
quiet:
  waiting for another operator:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'ConfigObservationDegraded: configmaps openshift-etcd/etcd-endpoints: no etcd endpoint addresses found'}
