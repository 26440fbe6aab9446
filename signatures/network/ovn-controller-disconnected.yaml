title: ovn-controller has lost its connection to the OVN southbound database
severity: critical
role: symptom
summary: >-
  ovn-controller cannot read the southbound database, so its node gets no new flows. From 4.14 the
  database is the sbdb container of the same pod; before that it is on the control plane nodes, on
  TCP port 9642.
remedy: >-
  Check the sbdb container, and on older releases the firewall between the node and the control
  plane.
commands:
  - {why: List the OVN pods, run: oc -n openshift-ovn-kubernetes get pods -o wide}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/OVNKubernetesControllerDisconnectedSouthboundDatabase.md
match:
  - {alert: OVNKubernetesControllerDisconnectedSouthboundDatabase}
fires:
  disconnected:
    - {alert: OVNKubernetesControllerDisconnectedSouthboundDatabase}
quiet:
  another alert:
    - {alert: Watchdog}
