title: Control-plane nodes are not linked to Machines
severity: warning
role: cause
summary: >-
  The control plane machine set is degraded because it finds control-plane nodes without a Machine,
  or no ready Machine at all, although every node is Ready. The Machines were deleted, lack a
  provider id, or describe instances that do not exist.
remedy: >-
  Create or correct a Machine for each control-plane node. If the machines are not meant to be
  managed, delete the ControlPlaneMachineSet, which makes it inactive.
commands:
  - why: List the machines
    run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  - why: Read its conditions
    run: oc describe controlplanemachineset cluster -n openshift-machine-api
references:
  - https://github.com/openshift/cluster-control-plane-machine-set-operator/blob/main/pkg/controllers/controlplanemachineset/controller.go
match:
  - object: ClusterOperator/control-plane-machine-set
    condition: Degraded=True
    reason: UnmanagedNodes|NoReadyMachines
    for: 15m
    where: '!cluster.installing'
  - {not: {failing: Node}}
  - {not: {failing: Machine.machine.openshift.io}}
at_fault: ControlPlaneMachineSet/openshift-machine-api/cluster
fires:
  unmanaged:
    - object: ClusterOperator/control-plane-machine-set
      condition: Degraded=True
      message: Found 1 unmanaged node(s)
      reason: UnmanagedNodes
    - {object: Node/worker-0, condition: Ready=True}
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Running}}
quiet:
  a node is down:
    - object: ClusterOperator/control-plane-machine-set
      condition: Degraded=True
      message: No ready control plane machines found
      reason: NoReadyMachines
    - object: Node/worker-0
      condition: Ready=Unknown
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 1h
      with: {status: {phase: Running}}
