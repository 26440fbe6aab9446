title: Logins fail because the user name is already mapped to another identity
severity: warning
role: cause
summary: >-
  With mappingMethod claim, a user name belongs to the first identity that used it. After a provider
  is renamed or a second one is added, the same people get "Could not create user".
remedy: >-
  Set mappingMethod to add if both identities are the same person, or delete the stale Identity and
  its mapping.
commands:
  - why: Read the login errors
    run: oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
  - {why: List the identities, run: oc get identities}
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/userregistry/identitymapper/strategy_claim.go
match:
  - log: pod/openshift-authentication/oauth-openshift
    regex: cannot be claimed by identity
    within: 30m
    minutes: 3
fires:
  repeated:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'AuthenticationError: user "ann" cannot be claimed by identity "sso:ann" because it is already mapped to [ldap:ann]'
      count: 8
quiet:
  once:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'AuthenticationError: user "ann" cannot be claimed by identity "sso:ann" because it is already mapped to [ldap:ann]'
  long ago:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'AuthenticationError: user "ann" cannot be claimed by identity "sso:ann" because it is already mapped to [ldap:ann]'
      count: 8
      age: 5h
