title: Control-plane node {node} is selected by the custom pool {pool}
severity: warning
role: cause
summary: >-
  A control-plane node cannot be in a custom pool. This release's controller then counts {node} in
  no pool at all, so it gets no configuration and no update.
remedy: Remove the label that pool {pool} selects from the node, or narrow the pool's nodeSelector to workers.
commands:
  - {why: See its labels, run: 'oc get node {node} --show-labels'}
  - {why: See the selector, run: 'oc describe machineconfigpool {pool}'}
references:
  - https://github.com/openshift/machine-config-operator/issues/3090
match:
  - log: pod/openshift-machine-config-operator/machine-config-controller
    regex: 'node (?<node>\S+) has both master role and custom role (?<pool>[\w.-]+)'
    minutes: 3
    within: 30m
subject: Node/{node}
fires:
  still labelled:
    - log: &log pod/openshift-machine-config-operator/machine-config-controller
      line: &line 'W0115 node_controller.go:808] can''t get pool for node "master-0": node master-0 has both master role and custom role infra'
      count: 10
quiet:
  while relabelling:
    - {log: *log, line: *line}
