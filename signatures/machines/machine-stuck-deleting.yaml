title: Machine {name} has been deleting for over an hour
severity: warning
role: symptom
summary: >-
  Deletion of {name} waits on a lifecycle hook or on its drain. The etcd hook on a control-plane
  machine is lifted only after a replacement has joined etcd; a drain is usually held by a
  disruption budget.
remedy: >-
  For the etcd hook, create the replacement machine and wait. For a drain, find the pod in the
  machine controller log and make it evictable.
commands:
  - why: Read the machine status
    run: oc describe machines.machine.openshift.io -n openshift-machine-api {name}
  - why: Read the machine controller log
    run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=200
references:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/drain_controller.go
match:
  - any:
      - object: Machine.machine.openshift.io
        condition: Drainable=False
        where: >-
          has(self.metadata.deletionTimestamp) && now - epoch(self.metadata.deletionTimestamp) >
          3600
      - object: Machine.machine.openshift.io
        condition: Drained=False
        where: >-
          has(self.metadata.deletionTimestamp) && now - epoch(self.metadata.deletionTimestamp) >
          3600
      - object: Machine.machine.openshift.io
        condition: Terminable=False
        where: >-
          has(self.metadata.deletionTimestamp) && now - epoch(self.metadata.deletionTimestamp) >
          3600
fires:
  hook:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 48h
      with: {metadata: {deletionTimestamp: ago(3h)}, status: {phase: Deleting}}
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      condition: Drainable=False
      reason: HookPresent
      message: 'Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]'
quiet:
  just begun:
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      age: 48h
      with: {metadata: {deletionTimestamp: ago(5m)}, status: {phase: Deleting}}
    - object: Machine.machine.openshift.io/worker-a-1
      namespace: openshift-machine-api
      condition: Drainable=False
      reason: HookPresent
      message: 'Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]'
