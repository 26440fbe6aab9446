title: New machines never ask the machine config server for their Ignition config
severity: warning
role: cause
summary: >-
  Machine {name} has been provisioned for over 30 minutes, and no machine config server has logged a
  request. The machine does not boot, gets no address, or cannot reach api-int on port 22623 through
  DNS, the load balancer and the firewall.
remedy: >-
  Read the console of the instance, where Ignition prints each failed attempt. Check that port 22623
  leads to the control-plane nodes.
commands:
  - why: Read the server log
    run: oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server -c machine-config-server --tail=50
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/server/api.go
match:
  - object: Machine.machine.openshift.io
    field: status.phase
    for: 30m
    where: >-
      self.status.phase == 'Provisioned' && !has(self.status.nodeRef) && now -
      epoch(self.metadata.creationTimestamp) < 72000
  - log: pod/openshift-machine-config-operator/machine-config-server
    regex: Launching server on
    within: 8760h
  - not:
      log: pod/openshift-machine-config-operator/machine-config-server
      regex: 'requested by|tls: bad certificate'
      within: 24h
explains: [ClusterOperator/machine-api]
fires:
  no request:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Provisioned}}
    - log: pod/openshift-machine-config-operator/machine-config-server
      line: I0115 api.go:68] Launching server on :22623
      age: 2h
quiet:
  fetched:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Provisioned}}
    - log: pod/openshift-machine-config-operator/machine-config-server
      line: I0115 api.go:68] Launching server on :22623
      age: 2h
    - log: pod/openshift-machine-config-operator/machine-config-server
      line: Pool "worker" requested by address:"192.0.2.20:41234"
      age: 50m
