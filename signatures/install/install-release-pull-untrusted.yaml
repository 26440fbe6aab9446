title: 'The bootstrap machine cannot pull the release image: the registry certificate is not trusted'
severity: critical
role: cause
summary: >-
  The pull fails with "{error}", so bootstrapping never starts. The CA of the mirror registry or
  intercepting proxy is not in additionalTrustBundle, or its certificate does not name the host.
remedy: >-
  Add the CA to additionalTrustBundle, or reissue the certificate with the host as a subject
  alternative name. Generate the Ignition configs again and reinstall.
commands:
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/openshift/installer/issues/4504
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/release-image-download.sh.template
match:
  - any:
      - log: [journal/bootkube, journal/release-image, journal/node-image-pull]
        regex: '(?:initializing source docker://|pinging (?:docker|container) registry|unable to pull|reading manifest).*(?<error>x509: [a-z ]+)'
        within: 15m
      - log: installer
        regex: '(?:initializing source docker://|pinging (?:docker|container) registry|unable to pull|reading manifest).*(?<error>x509: [a-z ]+)'
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: pinging container registry registry.example.com: x509: certificate signed by unknown authority'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: pinging container registry registry.example.com: x509: certificate signed by unknown authority'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
  near miss:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: manifest unknown'
      count: 10
