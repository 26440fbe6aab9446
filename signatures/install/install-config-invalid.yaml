title: The installer rejects install-config.yaml
severity: critical
role: cause
summary: 'Validation of the install config failed: {error}. Nothing was created.'
remedy: >-
  Correct the field that the message names and run the installer again. Keep a copy of the file,
  since the installer consumes it.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/installconfig.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/installconfigbase.go
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/platformprovisioncheck.go
match:
  - log: installer
    regex: '(?:invalid \\*"install-config\.yaml\\*" file|failed to unmarshal install-config\.yaml|failed to create install config|Platform Provisioning Check\\*"): (?<error>.{1,240})'
    where: "!vars.error.matches('(?i)x509|incorrect user name|libvirt|already (exists|has)')"
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to load asset \"Install Config\": invalid \"install-config.yaml\" file: networking.serviceNetwork[0]: Invalid value: must not overlap with any of the machine networks"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to load asset \"Install Config\": invalid \"install-config.yaml\" file: networking.serviceNetwork[0]: Invalid value: must not overlap with any of the machine networks"'
    - {log: installer, line: level=info msg="Install complete!"}
