title: The installer does not match the release image
severity: critical
role: cause
summary: >-
  bootkube fails with "{error}". The bootstrap scripts come from the installer and the programs they
  call from the release image, and the two are of different versions.
remedy: >-
  Use the installer extracted from this very release, and unset
  OPENSHIFT_INSTALL_RELEASE_IMAGE_OVERRIDE. Start again in an empty directory.
commands:
  - {why: See the release that the installer expects, run: openshift-install version}
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/okd-project/okd/issues/507
  - https://github.com/okd-project/okd/issues/2293
match:
  - any:
      - log: journal/bootkube
        regex: '(?<error>could not find \S+ in UpdatePayload|Error: unknown flag: --[\w-]+)'
        within: 30m
      - log: installer
        regex: '(?<error>could not find \S+ in UpdatePayload|Error: unknown flag: --[\w-]+)'
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/bootkube
      node: bootstrap
      line: 'F0115 image.go:32] error: Unknown name requested, could not find kube-client-agent in UpdatePayload'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/bootkube
      node: bootstrap
      line: 'F0115 image.go:32] error: Unknown name requested, could not find kube-client-agent in UpdatePayload'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
