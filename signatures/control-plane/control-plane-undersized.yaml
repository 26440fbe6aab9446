title: The control-plane nodes are running out of CPU or memory
severity: warning
role: cause
summary: >-
  A control-plane node has been using about 90% or more of its CPU or memory. etcd and the API
  servers slow down or are killed under that load, and when one node restarts the other two cannot
  carry its share.
remedy: >-
  Give the control-plane nodes more CPU and memory, one at a time. First check whether ordinary
  workloads run there or one client floods the API.
commands:
  - why: See the load
    run: oc adm top nodes -l node-role.kubernetes.io/master
  - why: See what uses it
    run: oc adm top pods -A --sort-by=memory
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/ExtremelyHighIndividualControlPlaneCPU.md
  - https://github.com/openshift/machine-config-operator/blob/main/install/0000_90_machine-config_01_prometheus-rules.yaml
match:
  - alert: [ExtremelyHighIndividualControlPlaneCPU, ExtremelyHighIndividualControlPlaneMemory]
explains: ['Alert/HighOverallControlPlane*', Alert/KubeAPIErrorBudgetBurn, 'Alert/etcdGRPC*', Alert/etcdHighNumberOfLeaderChanges]
fires:
  memory:
    - {alert: ExtremelyHighIndividualControlPlaneMemory, with: {instance: master-0}}
quiet:
  only busy:
    - {alert: HighOverallControlPlaneCPU}
