title: The certificate of identity provider {provider} is not trusted
severity: critical
role: cause
summary: >-
  The cluster cannot verify the TLS certificate of identity provider {provider}: {problem}. Its
  certificate was renewed under another CA, has expired, or the ca ConfigMap of the provider is
  missing. Users of that provider cannot log in.
remedy: >-
  Put the current CA chain in a ConfigMap in openshift-config under ca.crt, and name it in the ca
  field of the provider. Renew an expired certificate on the provider.
commands:
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
  - why: Read the login errors
    run: oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/configobservation/oauth/idp_conversions.go
  - https://github.com/openshift/oauth-server/blob/master/pkg/server/login/login.go
match:
  - any:
      - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
        regex: 'failed to apply IDP (?<provider>.+?) config: .*(?<problem>x509: .{1,120})'
        where: "!vars.problem.contains('is valid for *.apps.')"
      - log: pod/openshift-authentication/oauth-openshift
        regex: 'Error authenticating .*with provider \\?"(?<provider>[^"\\]+)\\?": .*(?<problem>x509: [a-z ]*[a-z])'
        within: 30m
        minutes: 3
at_fault: OAuth/cluster
explains: [ClusterOperator/authentication]
fires:
  OpenID:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: x509: certificate signed by unknown authority'
  LDAP:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 200 "Network Error": x509: certificate signed by unknown authority'
      count: 8
quiet:
  a missing Secret:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/htpass: secret "htpass" not found'
