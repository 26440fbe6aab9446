title: MachineConfig {name} pins the operating system image
severity: info
role: risk
summary: >-
  {name} sets osImageURL, so its pool runs that image and no longer follows the release. Cluster
  updates leave the kernel, CRI-O and kubelet of those nodes as they are.
remedy: >-
  Rebuild the image on the base of each new release, or delete the MachineConfig to return to the
  stock image.
commands:
  - {why: See the image, run: "oc get machineconfig {name} -o jsonpath='{.spec.osImageURL}'"}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/render/render_controller.go
match:
  - object: MachineConfig
    field: spec.osImageURL
    where: >-
      self.spec.osImageURL != '' && !self.metadata.name.startsWith('rendered-') &&
      self.?metadata.annotations[?'machineconfiguration.openshift.io/generated-by-controller-version'].orValue('')
      == ''
fires:
  custom image:
    - object: MachineConfig/99-worker-layer
      with: {metadata: {annotations: {}}, spec: {osImageURL: 'registry.example.com/os@sha256:aa'}}
quiet:
  generated:
    - object: MachineConfig/00-worker
      with:
        metadata:
          annotations: {machineconfiguration.openshift.io/generated-by-controller-version: 1a}
        spec: {osImageURL: 'registry.example.com/os@sha256:aa'}
