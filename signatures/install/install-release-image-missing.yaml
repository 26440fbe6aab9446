title: 'The bootstrap machine cannot pull the release image: it is not in the registry'
severity: critical
role: cause
summary: >-
  The registry answers "{error}". The mirror lacks the release that this installer is built for,
  imageDigestSources names the wrong repository, or a nightly release has been pruned.
remedy: >-
  Mirror the release that openshift-install version prints, or use the installer extracted from the
  mirrored release.
commands:
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/openshift/installer/issues/1909
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/release-image-download.sh.template
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/api/v2/errors.go
match:
  - any:
      - log: [journal/bootkube, journal/release-image, journal/node-image-pull]
        regex: (?:initializing source docker://|pinging (?:docker|container) registry|unable to pull|reading manifest).*(?<error>manifest unknown|name unknown)
        within: 15m
      - log: installer
        regex: (?:initializing source docker://|pinging (?:docker|container) registry|unable to pull|reading manifest).*(?<error>manifest unknown|name unknown)
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: reading manifest sha256:aa: manifest unknown'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: reading manifest sha256:aa: manifest unknown'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
  near miss:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: unauthorized'
      count: 10
