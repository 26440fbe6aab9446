title: The BMC of bare metal host {name} cannot be reached or refuses the login
severity: warning
role: cause
summary: >-
  BareMetalHost {name} has a {type}: {error}. Without its BMC the host cannot be provisioned,
  powered or fenced; a node that already runs on it is not affected.
remedy: >-
  Check spec.bmc.address, the credentials secret and the BMC certificate, and that the control-plane
  nodes can reach the BMC network.
commands:
  - {why: Read the host status, run: 'oc describe baremetalhost -n {namespace} {name}'}
references:
  - https://github.com/openshift/cluster-baremetal-operator/blob/main/vendor/github.com/metal3-io/baremetal-operator/apis/metal3.io/v1alpha1/baremetalhost_types.go
match:
  - object: BareMetalHost
    field: status.errorType
    regex: registration error|power management error
    bind:
      type: self.status.errorType
      error: self.?status.errorMessage.orValue('no message')
      machine: self.?spec.consumerRef.name.orValue(self.metadata.name)
fires:
  login refused:
    - object: BareMetalHost/host-0
      namespace: openshift-machine-api
      with:
        status:
          errorType: registration error
          errorMessage: Failed to get power state for node 1a2b
quiet:
  no error:
    - object: BareMetalHost/host-0
      namespace: openshift-machine-api
      with: {status: {errorType: '', errorMessage: ''}}
