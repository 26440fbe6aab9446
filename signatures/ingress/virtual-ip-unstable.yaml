title: The virtual IP {instance} keeps moving between nodes
severity: warning
role: symptom
summary: >-
  keepalived took over {instance} in five or more separate minutes of the last hour. Each failover
  resets open connections. Its health check of the API server or router is flapping, or VRRP packets
  are being lost.
remedy: >-
  Read the keepalived log before each takeover. A failed check script points to the service; silence
  from the peer points to the network or CPU starvation.
commands:
  - {why: Find the keepalived pods, run: oc get pods -A -o wide | grep keepalived}
references: ['https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp.c']
match:
  - log:
      - pod/openshift-kni-infra/keepalived
      - pod/openshift-vsphere-infra/keepalived
      - pod/openshift-openstack-infra/keepalived
      - pod/openshift-nutanix-infra/keepalived
      - pod/openshift-ovirt-infra/keepalived
    regex: \((?<instance>[\w.-]+)\) Entering MASTER STATE
    within: 1h
    minutes: 5
    where: >-
      !cluster.updating && !cluster.installing && !objects['MachineConfigPool'].exists(p,
      p.?status.conditions.orValue([]).exists(c, c.type == 'Updating' && (c.status == 'True' || now -
      epoch(c.?lastTransitionTime.orValue('1970-01-01T00:00:00Z')) < 1800)))
fires:
  flapping:
    - log: pod/openshift-kni-infra/keepalived
      line: (ocp_INGRESS_0) Entering MASTER STATE
      age: 2m
    - log: pod/openshift-kni-infra/keepalived
      line: (ocp_INGRESS_0) Entering MASTER STATE
      age: 9m
    - log: pod/openshift-kni-infra/keepalived
      line: (ocp_INGRESS_0) Entering MASTER STATE
      age: 17m
    - log: pod/openshift-kni-infra/keepalived
      line: (ocp_INGRESS_0) Entering MASTER STATE
      age: 26m
    - log: pod/openshift-kni-infra/keepalived
      line: (ocp_INGRESS_0) Entering MASTER STATE
      age: 40m
quiet:
  one failover:
    - log: pod/openshift-kni-infra/keepalived
      line: (ocp_INGRESS_0) Entering MASTER STATE
      age: 5m
  nodes reboot in turn:
    - {log: pod/openshift-kni-infra/keepalived, line: (ocp_INGRESS_0) Entering MASTER STATE, age: 2m}
    - {log: pod/openshift-kni-infra/keepalived, line: (ocp_INGRESS_0) Entering MASTER STATE, age: 9m}
    - {log: pod/openshift-kni-infra/keepalived, line: (ocp_INGRESS_0) Entering MASTER STATE, age: 17m}
    - {log: pod/openshift-kni-infra/keepalived, line: (ocp_INGRESS_0) Entering MASTER STATE, age: 26m}
    - {log: pod/openshift-kni-infra/keepalived, line: (ocp_INGRESS_0) Entering MASTER STATE, age: 40m}
    - {object: MachineConfigPool/master, condition: Updating=True, age: 15m}
