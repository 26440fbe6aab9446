title: The OAuth server cannot exchange login codes with its external identity provider
severity: critical
role: cause
summary: >-
  Users return from the OpenID or OAuth provider, but the token request fails. The client secret
  expired or was rotated, the client is not authorized, or the certificate of the token endpoint is
  not trusted.
remedy: >-
  Read the error of the provider in the log. Issue a new client secret and update its Secret in
  openshift-config, or correct the ca of the provider.
commands:
  - why: Read the login errors
    run: oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/oauth/external/handler.go
  - https://github.com/openshift/oauth-server/blob/master/vendor/github.com/openshift/osincli/error.go
  - https://github.com/integr8ly/installation/issues/194
  - https://github.com/MicrosoftDocs/entra-docs/blob/main/docs/identity-platform/reference-error-codes.md
match:
  - log: pod/openshift-authentication/oauth-openshift
    regex: '(?:Error getting access token|AuthenticationError: ).*(?:Invalid client|AADSTS70002(?:15|18|22)|AADSTS700016|x509: )'
    within: 30m
    minutes: 3
fires:
  repeated:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'AuthenticationError: Invalid client secret'
      count: 8
quiet:
  once:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'AuthenticationError: Invalid client secret'
  long ago:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'AuthenticationError: Invalid client secret'
      count: 8
      age: 5h
