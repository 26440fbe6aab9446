title: An identity provider refers to {type} openshift-config/{source}, which is missing or invalid
severity: critical
role: cause
summary: >-
  The OAuth configuration names {type} {source} in openshift-config, and the operator cannot use it:
  {problem}. The identity provider change is not rolled out.
remedy: >-
  Create it with the key that the provider expects: htpasswd, clientSecret, bindPassword or ca.crt.
  Or remove the provider from the OAuth resource.
commands:
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
  - {why: See its keys, run: 'oc -n openshift-config describe {type} {source}'}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/operator/datasync/syncdata.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: 'error validating (?<type>secret|configMap) openshift-config/(?<source>[a-z0-9.-]+): (?<problem>.{1,150})'
    where: '!vars.problem.contains(''custom route'')'
at_fault: OAuth/cluster
explains: [ClusterOperator/authentication]
fires:
  deleted:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass: secret "htpass" not found'
quiet:
  an untrusted issuer:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: x509: certificate signed by unknown authority'
