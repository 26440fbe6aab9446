title: New machines reject the certificate of the machine config server
severity: critical
role: cause
summary: >-
  Machines stay Provisioned while the machine config server logs "bad certificate" from its clients.
  The CA in their user-data secret is not the one that signed the server certificate, the
  certificate does not cover the address, or their clock is wrong, so Ignition never gets its
  config.
remedy: >-
  Update the CA and URL in the user-data secret of the machine set to match the server, then delete
  the stuck machines.
commands:
  - why: Read the server log
    run: oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server -c machine-config-server --tail=50
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/server/api.go
  - https://github.com/openshift/installer/issues/3375
  - https://github.com/openshift/openshift-ansible/issues/9660
match:
  - log: pod/openshift-machine-config-operator/machine-config-server
    regex: 'remote error: tls: (?:bad certificate|unknown certificate authority)'
    minutes: 3
  - object: Machine.machine.openshift.io
    field: status.phase
    for: 15m
    where: self.status.phase == 'Provisioned' && !has(self.status.nodeRef)
    bind: {machine: self.metadata.name}
explains: ['Machine/openshift-machine-api/{machine}', ClusterOperator/machine-api]
fires:
  rejected:
    - log: pod/openshift-machine-config-operator/machine-config-server
      line: 'http: TLS handshake error from 192.0.2.20:41234: remote error: tls: bad certificate'
      count: 10
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Provisioned}}
quiet:
  a scanner:
    - log: pod/openshift-machine-config-operator/machine-config-server
      line: 'http: TLS handshake error from 192.0.2.20:41234: remote error: tls: bad certificate'
      count: 10
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Running}}
