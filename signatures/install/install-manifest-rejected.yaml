title: Bootstrap cannot create manifest {manifest}
severity: critical
role: cause
summary: >-
  The bootstrap API server keeps rejecting {manifest} as invalid. Bootstrapping does not finish
  until every manifest in the manifests and openshift directories is created.
remedy: Correct or remove the manifest, generate the Ignition configs again and reinstall.
commands:
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/openshift/installer/issues/4187
  - https://github.com/openshift/library-go/blob/master/pkg/assets/create/creater.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/handlers/rest.go
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apimachinery/pkg/api/errors/errors.go
match:
  - any:
      - log: journal/bootkube
        regex: '"(?<manifest>[\w.-]+\.(?:ya?ml|json))\\*".*(?: is invalid: |cannot be handled as a|cannot unmarshal)'
        within: 30m
        minutes: 3
      - log: installer
        regex: '"(?<manifest>[\w.-]+\.(?:ya?ml|json))\\*".*(?: is invalid: |cannot be handled as a|cannot unmarshal)'
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/bootkube
      node: bootstrap
      line: 'Failed to create "99-example.yaml" configmaps.v1./Example -n default: ConfigMap "Example" is invalid: metadata.name: Invalid value'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/bootkube
      node: bootstrap
      line: 'Failed to create "99-example.yaml" configmaps.v1./Example -n default: ConfigMap "Example" is invalid: metadata.name: Invalid value'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
  near miss:
    - log: journal/bootkube
      node: bootstrap
      line: 'Failed to create "99-example.yaml" configmaps.v1./example -n openshift-config: namespaces "openshift-config" not found'
      count: 10
