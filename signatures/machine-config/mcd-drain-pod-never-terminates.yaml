title: Pod {pod} never terminates, which blocks the drain of {node}
severity: critical
role: cause
summary: >-
  Pod {pod} was evicted from {node} but is still there after every drain attempt. A finalizer, a
  volume that will not unmount or a very long termination grace period keeps it, and the pool waits.
remedy: >-
  See what holds the pod and release that. Force its deletion only when you know that its processes
  have stopped.
commands:
  - why: Find the pod and its namespace
    run: oc get pods -A -o wide --field-selector metadata.name={pod}
  - {why: Look for unmount or kill errors, run: 'oc adm node-logs {node} -u kubelet --grep {pod}'}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/drain/drain_controller.go
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubectl/pkg/drain/drain.go
match:
  - log: pod/openshift-machine-config-operator/machine-config-controller
    regex: 'node (?<node>\S+): Drain failed.*error when waiting for pod \\*"(?<pod>[^"\\]+)'
    within: 30m
    minutes: 3
  - object: Node/{node}
    where: >-
      self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') ==
      'Degraded'
subject: Node/{node}
explains: [ClusterOperator/machine-config]
fires:
  stuck:
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: 'I0115 drain_controller.go:153] node worker-0: Drain failed. Waiting 1 minute then retrying. Error message from drain: error when waiting for pod "db-0" in namespace "shop" to terminate: global timeout reached: 1m30s'
      count: 10
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information'
quiet:
  slow but within the hour:
    - log: pod/openshift-machine-config-operator/machine-config-controller
      line: 'I0115 drain_controller.go:153] node worker-0: Drain failed. Waiting 1 minute then retrying. Error message from drain: error when waiting for pod "db-0" in namespace "shop" to terminate: global timeout reached: 1m30s'
      count: 10
    - object: Node/worker-0
      with: {metadata: {annotations: {machineconfiguration.openshift.io/state: Working}}}
