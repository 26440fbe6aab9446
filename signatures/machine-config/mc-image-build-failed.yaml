title: The on-cluster OS image build for pool {pool} failed
severity: critical
role: cause
summary: >-
  Pool {pool} uses a layered image and its MachineOSBuild failed, so its nodes get no new
  configuration or release. The Containerfile, the base image pull or the push to the registry is at
  fault.
remedy: >-
  Read the log of the build pod, mend the MachineOSConfig or its secrets, and start a new build.
commands:
  - {why: List the builds, run: oc get machineosbuilds}
  - {why: Find the build pod, run: oc get pods -n openshift-machine-config-operator}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
match:
  - any:
      - object: MachineConfigPool
        condition: ImageBuildDegraded=True
        bind: {pool: self.metadata.name}
      - object: MachineConfigPool
        condition: Updating=False
        regex: update stopped due to OS image build
        bind: {pool: self.metadata.name}
explains: [ClusterOperator/machine-config]
fires:
  failed:
    - object: MachineConfigPool/worker
      condition: ImageBuildDegraded=True
      message: Failed to build OS image for pool worker
quiet:
  built:
    - {object: MachineConfigPool/worker, condition: ImageBuildDegraded=False, message: ''}
