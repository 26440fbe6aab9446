title: The cloud rejects the credentials given to the installer
severity: critical
role: cause
summary: >-
  The installer cannot log in to the platform: {error}. The key, client secret or password is wrong
  or has expired.
remedy: >-
  Correct the credentials in install-config.yaml or in the cloud profile that the installer reads,
  and run it again.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/okd-project/okd/issues/309
  - https://github.com/MicrosoftDocs/entra-docs/blob/main/docs/identity-platform/reference-error-codes.md
  - https://github.com/googleapis/google-cloud-python/issues/10004
match:
  - log: installer
    regex: (?<error>InvalidClientTokenId|AWS was not able to validate the provided access credentials|AADSTS7000222|AADSTS7000215|Invalid JWT Signature|incorrect user name or password)
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: unable to connect to vCenter API: ServerFaultCode: Cannot complete login due to an incorrect user name or password."'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: unable to connect to vCenter API: ServerFaultCode: Cannot complete login due to an incorrect user name or password."'
    - {log: installer, line: level=info msg="Install complete!"}
