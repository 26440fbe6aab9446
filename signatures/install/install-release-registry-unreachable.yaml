title: The bootstrap machine cannot reach the registry to pull the release image
severity: critical
role: cause
summary: >-
  The pull fails with "{error}", so bootstrapping never starts. The machine has no working DNS,
  route or proxy to the registry, or a disconnected install lacks its mirror settings.
remedy: >-
  From the bootstrap machine, test name resolution and HTTPS to the registry. Mend DNS, the gateway
  or the firewall, or set proxy or imageDigestSources in install-config.yaml.
commands:
  - why: Follow the bootstrap services, on the bootstrap machine
    run: journalctl -b -u release-image -u node-image-pull -u bootkube
references:
  - https://github.com/okd-project/okd/issues/507
  - https://github.com/openshift/installer/issues/846
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
match:
  - any:
      - log: [journal/bootkube, journal/release-image, journal/node-image-pull]
        regex: (?<before>(?:initializing source docker://|pinging (?:docker|container) registry).*)(?<error>no such host|i/o timeout|connection refused|no route to host|network is unreachable|server misbehaving)
        within: 15m
        where: "!vars.before.matches('(?i)manifest unknown|unauthorized|x509')"
      - log: installer
        regex: (?<before>(?:initializing source docker://|pinging (?:docker|container) registry).*)(?<error>no such host|i/o timeout|connection refused|no route to host|network is unreachable|server misbehaving)
        where: "!vars.before.matches('(?i)manifest unknown|unauthorized|x509')"
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: pinging container registry registry.example.com: dial tcp 192.0.2.5:443: i/o timeout'
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: pinging container registry registry.example.com: dial tcp 192.0.2.5:443: i/o timeout'
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
  near miss:
    - log: journal/release-image
      node: bootstrap
      line: 'Error: initializing source docker://registry.example.com/ocp/release@sha256:aa: (Mirrors also failed: [mirror.example.com: manifest unknown]): pinging container registry: i/o timeout'
      count: 10
