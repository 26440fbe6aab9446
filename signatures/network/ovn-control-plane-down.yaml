title: The OVN-Kubernetes control plane has no running leader
severity: critical
role: symptom
summary: >-
  No OVN-Kubernetes control plane pod is leading. New nodes get no pod subnet and egress IPs do not
  move; before 4.14 no new pod gets a network either. Existing traffic goes on.
remedy: >-
  Check the control plane nodes and the API first, then read the logs of the ovnkube-control-plane
  or ovnkube-master pods.
commands:
  - {why: List the OVN pods, run: oc -n openshift-ovn-kubernetes get pods -o wide}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NoRunningOvnControlPlane.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NoOvnMasterLeader.md
match:
  - alert:
      - NoRunningOvnControlPlane
      - NoOvnClusterManagerLeader
      - NoRunningOvnMaster
      - NoOvnMasterLeader
fires:
  no leader:
    - {alert: NoOvnClusterManagerLeader}
quiet:
  another alert:
    - {alert: Watchdog}
