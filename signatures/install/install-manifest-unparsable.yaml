title: Bootstrap cannot render or parse its manifests
severity: critical
role: cause
summary: >-
  bootkube stops and restarts with: {error}. A manifest added to the install directory is not valid
  YAML, or holds a setting that the rendering operator rejects.
remedy: Correct or remove that manifest, generate the Ignition configs again and reinstall.
commands:
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/openshift/machine-config-operator/issues/1017
  - https://github.com/openshift/machine-config-operator/blob/main/cmd/machine-config-operator/bootstrap.go
  - https://github.com/openshift/library-go/blob/master/pkg/assets/create/creater.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/bootstrap/bootstrap.go
match:
  - any:
      - log: journal/bootkube
        regex: (?<error>(?:error rendering bootstrap manifests|error parsing manifests from|error converting YAML to JSON|failed to load some manifests).{0,200})
        within: 30m
      - log: installer
        regex: (?<error>(?:error rendering bootstrap manifests|error parsing manifests from|error converting YAML to JSON|failed to load some manifests).{0,200})
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/bootkube
      node: bootstrap
      line: 'F0115 bootstrap.go:125] error rendering bootstrap manifests: no kind "Example" is registered for version "v1"'
      count: 10
  a manifest that is not YAML:
    - log: journal/bootkube
      node: bootstrap
      line: 'failed to load some manifests:'
quiet:
  bootstrap finished later:
    - log: journal/bootkube
      node: bootstrap
      line: 'F0115 bootstrap.go:125] error rendering bootstrap manifests: no kind "Example" is registered for version "v1"'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
