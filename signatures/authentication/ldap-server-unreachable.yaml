title: The LDAP server of identity provider {provider} cannot be reached
severity: critical
role: cause
summary: >-
  Logins through {provider} fail with an LDAP network error. The directory server is down, its name
  or port in the URL is wrong, or a firewall blocks the control plane nodes.
remedy: >-
  Restore the server or the path to it, or correct the url of the provider. LDAP does not go through
  the cluster-wide proxy.
commands:
  - why: Read the login errors
    run: oc -n openshift-authentication logs -l app=oauth-openshift --tail=50
  - {why: Read the identity providers, run: oc get oauth cluster -o yaml}
references:
  - https://github.com/openshift/oauth-server/blob/master/pkg/server/login/login.go
  - https://github.com/openshift/oauth-server/blob/master/vendor/github.com/go-ldap/ldap/v3/error.go
match:
  - log: pod/openshift-authentication/oauth-openshift
    regex: 'Error authenticating .*with provider \\?"(?<provider>[^"\\]+)\\?": LDAP Result Code 200 .*(?:i/o timeout|connection refused|connection reset|no such host|no route to host)'
    within: 30m
    minutes: 3
fires:
  repeated:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 200 "Network Error": dial tcp 192.0.2.40:636: i/o timeout'
      count: 8
quiet:
  once:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 200 "Network Error": dial tcp 192.0.2.40:636: i/o timeout'
  long ago:
    - log: pod/openshift-authentication/oauth-openshift
      line: 'Error authenticating "ann" with provider "ldap": LDAP Result Code 200 "Network Error": dial tcp 192.0.2.40:636: i/o timeout'
      count: 8
      age: 5h
