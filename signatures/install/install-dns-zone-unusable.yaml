title: The installer cannot create its DNS records in the base domain
severity: critical
role: cause
summary: >-
  Setting up DNS failed with "{error}". The public zone for baseDomain is missing or ambiguous, or
  it still holds records of an earlier cluster with the same name.
remedy: >-
  Keep exactly one public zone for the base domain, and remove stale api and *.apps records or
  choose another cluster name.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
match:
  - log: installer
    regex: (?<error>no matching Route53Zone found|multiple Route53Zone found|Tried to create resource record set.{0,120}already exists)
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=error msg="Error: data.aws_route53_zone.public: no matching Route53Zone found"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=error msg="Error: data.aws_route53_zone.public: no matching Route53Zone found"'
    - {log: installer, line: level=info msg="Install complete!"}
