title: The API server's TLS security profile leaves etcd with no cipher suite that it supports
severity: critical
role: cause
summary: >-
  etcd takes its cipher suites from spec.tlsSecurityProfile of the APIServer resource. None of the
  listed ones is usable, as with the Modern profile on older releases or a narrow custom list, so
  the operator cannot render the etcd pod.
remedy: >-
  Go back to the Intermediate profile, or add TLS 1.2 ECDHE cipher suites to the custom one.
commands:
  - why: Read the profile
    run: oc get apiserver cluster -o jsonpath='{.spec.tlsSecurityProfile}'
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/etcdenvvar/etcd_env.go
match:
  - {failing: [ClusterOperator/etcd, Etcd.operator.openshift.io], regex: 'no supported cipherSuites'}
  - {object: APIServer.config.openshift.io/cluster, field: spec.tlsSecurityProfile.type, regex: 'Modern|Custom'}
explains: [ClusterOperator/etcd]
fires:
  modern:
    - &co {object: ClusterOperator/etcd, condition: Degraded=True, message: 'EnvVarControllerDegraded: no supported cipherSuites not found in observedConfig'}
    - {object: APIServer.config.openshift.io/cluster, with: {spec: {tlsSecurityProfile: {type: Modern}}}}
quiet:
  not yet observed:
    - *co
    - {object: APIServer.config.openshift.io/cluster}
