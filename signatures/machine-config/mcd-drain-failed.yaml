title: '{subjects} cannot be drained, so the pool cannot update'
severity: critical
role: symptom
summary: >-
  The machine config operator failed to drain {node}: a pod there cannot be evicted or never
  terminates. A PodDisruptionBudget that allows no disruption is the usual reason, then a finalizer,
  a stuck volume or a webhook. Only the machine-config-controller log names the pod.
remedy: >-
  Collect the controller log, the disruption budgets and the pods left on the node; application
  namespaces are not in a default gather. Make the pod evictable, and the drain resumes by itself.
commands:
  - why: Read the controller log
    run: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail=300
  - {why: Find budgets that allow no disruption, run: oc get poddisruptionbudgets -A}
  - why: See what is left on the node
    run: oc get pods -A -o wide --field-selector spec.nodeName={node}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/drain.go
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
match:
  - any:
      - object: Node
        field: metadata.annotations[machineconfiguration.openshift.io/reason]
        regex: failed to drain node
        where: >-
          self.?metadata.annotations[?'machineconfiguration.openshift.io/state'].orValue('') !=
          'Done'
        bind: {node: self.metadata.name}
      - failing: [MachineConfigPool, ClusterOperator/machine-config]
        regex: '.*Node (?<node>\S+) is reporting: .*?failed to drain node'
      - log: pod/openshift-machine-config-operator/machine-config-daemon
        regex: 'Marking (?:Degraded|Unreconcilable) due to: .*?failed to drain node'
        minutes: 3
        bind: {node: self.node}
subject: Node/{node}
explains: [ClusterOperator/machine-config]
fires:
  on the node:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information'
  on the pool:
    - object: MachineConfigPool/worker
      condition: NodeDegraded=True
      message: 'Node worker-0 is reporting: "failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information"'
quiet:
  since mended:
    - object: Node/worker-0
      with:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information'
