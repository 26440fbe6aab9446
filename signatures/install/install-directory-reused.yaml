title: The API certificate is not from this install directory
severity: critical
role: cause
summary: >-
  The installer rejects the API certificate as signed by an unknown authority. The machines booted
  Ignition configs from another run, the directory was reused with its hidden state file, or the api
  name leads to another cluster or a proxy that ends TLS.
remedy: >-
  Generate everything again in an empty directory and reinstall all machines from those files. The
  load balancer must pass port 6443 through as plain TCP.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
references:
  - https://github.com/okd-project/okd/issues/227
  - https://github.com/openshift/installer/issues/5146
match:
  - log: installer
    regex: '(?:Still waiting for the Kubernetes API|listing ClusterOperator objects).*x509: certificate signed by unknown authority'
  - {not: {log: installer, regex: 'API v1\.\d+\S* up'}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=debug msg="Still waiting for the Kubernetes API: Get https://api.demo.example.com:6443/version: x509: certificate signed by unknown authority"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=debug msg="Still waiting for the Kubernetes API: Get https://api.demo.example.com:6443/version: x509: certificate signed by unknown authority"'
    - {log: installer, line: level=info msg="Install complete!"}
  near miss:
    - log: installer
      line: 'level=debug msg="Still waiting for the Kubernetes API: Get https://api.demo.example.com:6443/version: EOF"'
