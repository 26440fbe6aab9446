title: The LDAP server rejects the bind account of the identity provider
severity: critical
role: cause
summary: >-
  The OAuth server cannot bind with its bindDN to search for users: LDAP result 49, Invalid
  Credentials. The password of that service account changed or expired, or the account is locked, so
  every LDAP login fails.
remedy: >-
  Unlock the account or reset its password, and update the bindPassword Secret in openshift-config.
commands:
  - why: Read the login errors
    run: oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/authenticator/password/ldappassword/ldap.go
  - https://github.com/openshift/oauth-server/blob/master/vendor/github.com/go-ldap/ldap/v3/error.go
match:
  - log: pod/openshift-authentication/oauth-openshift
    regex: 'for search phase: LDAP Result Code 49'
    within: 30m
    minutes: 3
fires:
  repeated:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'error binding to cn=svc,dc=example,dc=com for search phase: LDAP Result Code 49 "Invalid Credentials"'
      count: 8
quiet:
  once:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'error binding to cn=svc,dc=example,dc=com for search phase: LDAP Result Code 49 "Invalid Credentials"'
  long ago:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'error binding to cn=svc,dc=example,dc=com for search phase: LDAP Result Code 49 "Invalid Credentials"'
      count: 8
      age: 5h
