title: The cluster has little room for more pods
severity: info
role: risk
summary: >-
  {alert} is firing: a node is near its pod limit, or the requests of all pods would not fit if one
  node were lost. Drains and updates may then leave pods Pending.
remedy: Add a node, or lower requests that are far above real use, before the next update.
commands:
  - {why: Compare requests with capacity, run: oc describe nodes}
  - {why: See real use, run: oc adm top nodes}
references:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/assets/control-plane/prometheus-rule.yaml
match:
  - alert: [KubeletTooManyPods, KubeCPUOvercommit, KubeMemoryOvercommit]
    bind: {alert: "self.?labels.alertname.orValue('An alert')"}
fires:
  overcommitted:
    - {alert: KubeMemoryOvercommit}
quiet:
  a quota:
    - {alert: KubeQuotaAlmostFull}
