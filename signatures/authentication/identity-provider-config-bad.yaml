title: The configuration of identity provider {provider} cannot be applied
severity: critical
role: cause
summary: >-
  The authentication operator cannot set up identity provider {provider}: {problem}. For OpenID it
  must read the discovery document under the issuer URL, so a wrong or unreachable issuer stops it.
remedy: >-
  Correct the issuer or the field that the message names, and make sure that pods can reach the
  provider.
commands:
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/configobservation/oauth/observe_idps.go
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/configobservation/oauth/idp_conversions.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: 'failed to apply IDP (?<provider>.+?) config: (?<problem>.{1,200})'
    where: '!vars.problem.contains(''x509:'') && !vars.problem.contains(''proxyconnect'') && !vars.problem.matches('':53: .*(timeout|refused|misbehaving)'')'
explains: [ClusterOperator/authentication]
fires:
  wrong issuer:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: couldn''t get https://sso.example.com/.well-known/openid-configuration: unexpected response status 404'
quiet:
  an untrusted issuer:
    - object: ClusterOperator/authentication
      condition: Degraded=True
      message: 'OAuthServerConfigObservationDegraded: failed to apply IDP sso config: x509: certificate signed by unknown authority'
