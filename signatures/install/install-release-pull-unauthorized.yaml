title: 'The bootstrap machine cannot pull the release image: the pull secret is refused'
severity: critical
role: cause
summary: >-
  The registry answers "{error}", so bootstrapping never starts. The pullSecret in
  install-config.yaml has expired, or has no entry for this registry or mirror.
remedy: >-
  Test the pull secret with podman and correct it. Generate the Ignition configs again and
  reinstall.
commands:
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/openshift/installer/issues/4684
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/release-image-download.sh.template
match:
  - any:
      - log: [journal/bootkube, journal/release-image, journal/node-image-pull]
        regex: (?:initializing source docker://|pinging (?:docker|container) registry|unable to pull|reading manifest).*(?<error>unauthorized|authentication required|invalid username/password|access to the resource is denied)
        within: 15m
      - log: installer
        regex: (?:initializing source docker://|pinging (?:docker|container) registry|unable to pull|reading manifest).*(?<error>unauthorized|authentication required|invalid username/password|access to the resource is denied)
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: reading manifest: unauthorized: authentication required'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: reading manifest: unauthorized: authentication required'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
  near miss:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: manifest unknown'
      count: 10
