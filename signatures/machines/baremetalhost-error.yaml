title: Bare metal host {name} failed with a {type}
severity: critical
role: cause
summary: >-
  Ironic could not inspect, prepare or write the image to {name}: {error}. A timeout means that the
  host never booted the agent or could not call back; other errors usually concern root device
  hints, RAID or the image URL.
remedy: >-
  Watch the console of the host while it boots. Check bootMACAddress, the boot mode, DHCP or virtual
  media on the provisioning network, and rootDeviceHints.
commands:
  - {why: Read the host status, run: 'oc describe baremetalhost -n {namespace} {name}'}
  - {why: Collect the Ironic logs, run: oc adm inspect ns/openshift-machine-api}
references:
  - https://github.com/openshift/cluster-baremetal-operator/blob/main/vendor/github.com/metal3-io/baremetal-operator/apis/metal3.io/v1alpha1/baremetalhost_types.go
  - https://github.com/metal3-io/baremetal-operator/issues/1472
match:
  - object: BareMetalHost
    field: status.errorType
    regex: (?:inspection|preparation|provisioning|servicing) error
    bind:
      type: self.status.errorType
      error: self.?status.errorMessage.orValue('no message')
      machine: self.?spec.consumerRef.name.orValue(self.metadata.name)
explains: ['Machine/openshift-machine-api/{machine}']
fires:
  timeout:
    - object: BareMetalHost/host-0
      namespace: openshift-machine-api
      with:
        status:
          errorType: inspection error
          errorMessage: timeout reached while inspecting the node
quiet:
  BMC error:
    - object: BareMetalHost/host-0
      namespace: openshift-machine-api
      with: {status: {errorType: registration error, errorMessage: x}}
