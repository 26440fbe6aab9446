title: Node {node} matches more than one custom machine config pool
severity: warning
role: cause
summary: >-
  The labels of {node} are selected by several custom pools. The controller cannot choose between
  them and skips the node, so it gets no configuration and no update.
remedy: >-
  Remove role labels, or narrow the nodeSelector of the pools, until one custom pool selects the
  node.
commands:
  - {why: See its labels, run: 'oc get node {node} --show-labels'}
  - why: See the selectors
    run: oc get machineconfigpools -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.nodeSelector
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/helpers/helpers.go
match:
  - log: pod/openshift-machine-config-operator/machine-config-controller
    regex: 'node (?<node>\S+) belongs to \d+ custom roles'
    minutes: 3
    within: 30m
subject: Node/{node}
fires:
  two pools:
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: 'W0115 node_controller.go:800] can''t get pool for node "worker-0": node worker-0 belongs to 2 custom roles, cannot proceed with this Node'
      count: 10
quiet:
  while relabelling:
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: 'W0115 node_controller.go:800] can''t get pool for node "worker-0": node worker-0 belongs to 2 custom roles, cannot proceed with this Node'
