title: '{kind}/{name} has unsupportedConfigOverrides set'
severity: info
role: risk
summary: >-
  The operator merges these overrides over its own configuration without checking them. They are
  unsupported, usually block minor updates, and can break the component when a later version drops a
  setting.
remedy: >-
  Remove the overrides unless support asked for them. If the component fails, suspect them first.
commands:
  - why: Read the overrides
    run: oc get {resource} {name} -o jsonpath='{.spec.unsupportedConfigOverrides}'
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/unsupportedconfigoverridescontroller/unsupportedconfigoverrides_controller.go
match:
  - object: '*.operator.openshift.io'
    field: spec.unsupportedConfigOverrides
    where: 'size(self.spec.unsupportedConfigOverrides) > 0'
    bind: {resource: "self.kind.lowerAscii() + '.operator.openshift.io'"}
fires:
  set:
    - {object: KubeAPIServer.operator.openshift.io/cluster, with: {spec: {unsupportedConfigOverrides: {apiServerArguments: {v: ['8']}}}}}
quiet:
  empty:
    - {object: KubeAPIServer.operator.openshift.io/cluster, with: {spec: {unsupportedConfigOverrides: {}}}}
