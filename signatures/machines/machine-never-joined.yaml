title: Machines were provisioned but never became nodes
severity: critical
role: symptom
summary: >-
  The instance of {name} exists, but no node has registered for it in over 30 minutes. It stopped at
  one of three steps: fetching Ignition from api-int on port 22623, pulling the OS image at first
  boot, or getting its certificate request approved.
remedy: >-
  Look for a pending certificate request first. If there is none, read the console log of the
  instance.
commands:
  - {why: Look for pending requests, run: oc get csr}
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
references:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/Alerts.md
match:
  - object: Machine.machine.openshift.io
    field: status.phase
    for: 30m
    where: >-
      self.status.phase == 'Provisioned' && !has(self.status.nodeRef) && (cluster.platform != 'BareMetal' || now
      - epoch(self.?metadata.creationTimestamp.orValue('1970-01-01T00:00:00Z')) >= 3600)
fires:
  no node:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Provisioned}}
quiet:
  booting:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 5m
      with: {status: {phase: Provisioned}}
  a physical host is still booting:
    - {object: Machine.machine.openshift.io/worker-a-1, namespace: openshift-machine-api, age: 40m, with: {status: {phase: Provisioned}}}
    - {object: Infrastructure.config.openshift.io/cluster, with: {status: {platform: BareMetal, platformStatus: {type: BareMetal}}}}
