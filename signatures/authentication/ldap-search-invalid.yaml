title: The LDAP search of identity provider {provider} is misconfigured
severity: warning
role: cause
summary: >-
  The directory rejects the search for users. The base DN or filter in the URL is wrong, or the
  server demands a bind account or TLS.
remedy: >-
  Try the same base DN and filter with ldapsearch, then correct the url, bindDN or insecure field.
commands:
  - why: Read the login errors
    run: oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/authenticator/password/ldappassword/ldap.go
  - https://github.com/openshift/oauth-server/blob/master/vendor/github.com/go-ldap/ldap/v3/error.go
match:
  - log: pod/openshift-authentication/oauth-openshift
    regex: 'Error authenticating .*with provider \\?"(?<provider>[^"\\]+)\\?": LDAP Result Code (?:1|8|10|13|32|34|50|201) '
    within: 30m
    minutes: 3
fires:
  repeated:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 32 "No Such Object"'
      count: 8
quiet:
  once:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 32 "No Such Object"'
  long ago:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 32 "No Such Object"'
      count: 8
      age: 5h
