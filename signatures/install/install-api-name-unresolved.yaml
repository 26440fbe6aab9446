title: The installer host cannot resolve {host}
severity: critical
role: cause
summary: >-
  The lookup of {host} answers "no such host", and the installer never saw the API. The record is
  missing, or this host uses a resolver that does not know the cluster zone, as with a private
  cluster.
remedy: >-
  Create the api record or delegate the zone, or run the installer from a network that resolves it.
  The cluster itself may be fine; resume with wait-for.
commands:
  - {why: Test the record, run: 'dig +short {host}'}
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/create.go
match:
  - log: installer
    regex: 'listing ClusterOperator objects.*lookup (?<host>api\.[\w.-]+).*no such host'
  - {not: {log: installer, regex: 'API v1\.\d+\S* up'}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=error msg="Attempted to gather ClusterOperator status after installation failure: listing ClusterOperator objects: dial tcp: lookup api.demo.example.com on 192.0.2.53:53: no such host"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=error msg="Attempted to gather ClusterOperator status after installation failure: listing ClusterOperator objects: dial tcp: lookup api.demo.example.com on 192.0.2.53:53: no such host"'
    - {log: installer, line: level=info msg="Install complete!"}
  near miss:
    - log: installer
      line: 'level=debug msg="Still waiting for the Kubernetes API: Get https://api.demo.example.com:6443/version: dial tcp: lookup api.demo.example.com: no such host"'
