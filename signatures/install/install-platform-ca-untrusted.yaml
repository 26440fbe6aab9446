title: The installer host does not trust the certificate of vCenter or the image mirror
severity: critical
role: cause
summary: >-
  The installer fails with "x509: certificate signed by unknown authority" while it talks to the
  platform or downloads the boot image. It uses the trust store of the host it runs on, not
  additionalTrustBundle.
remedy: >-
  Add the CA of vCenter, the cloud endpoint or the intercepting proxy to the system trust store of
  that host.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
references:
  - https://github.com/openshift/installer/issues/7295
  - https://github.com/okd-project/okd/issues/1508
match:
  - log: installer
    regex: '(?:failed to fetch (?:Cluster|Metadata|Terraform Variables|Install Config|Master Machines)|unable to connect to vCenter).*x509: certificate signed by unknown authority'
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: unable to connect to vCenter API: Post https://vcenter.example.com/sdk: x509: certificate signed by unknown authority"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: unable to connect to vCenter API: Post https://vcenter.example.com/sdk: x509: certificate signed by unknown authority"'
    - {log: installer, line: level=info msg="Install complete!"}
