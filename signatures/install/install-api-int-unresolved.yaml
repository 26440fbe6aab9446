title: The bootstrap machine cannot resolve {host}
severity: critical
role: cause
summary: >-
  The lookup of {host} fails on the bootstrap machine. Control-plane machines fetch their Ignition
  config from that name and their kubelets register through it, so none can join.
remedy: >-
  Create the api-int record, pointing at the load balancer or API address, on the DNS server that
  the machines use.
commands:
  - {why: 'Test the record, on the bootstrap machine', run: 'dig +short {host}'}
references:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/bootstrap-verify-api-server-urls.sh
match:
  - any:
      - log: journal/bootkube
        regex: '(?:Unable to resolve API_INT_URL |dial tcp: lookup )(?<host>api-int\.[\w.-]+)'
        within: 30m
      - log: installer
        regex: '(?:Unable to resolve API_INT_URL |dial tcp: lookup )(?<host>api-int\.[\w.-]+)'
  - {not: {log: journal/bootkube, regex: 'bootkube\.service complete', within: 720h}}
  - {not: {log: installer, regex: Install complete!}}
fires:
  in the journal:
    - log: journal/bootkube
      node: bootstrap
      line: Unable to resolve API_INT_URL api-int.demo.example.com
      count: 10
quiet:
  bootstrap finished later:
    - log: journal/bootkube
      node: bootstrap
      line: Unable to resolve API_INT_URL api-int.demo.example.com
      count: 10
      age: 5m
    - {log: journal/bootkube, node: bootstrap, line: bootkube.service complete}
  near miss:
    - log: journal/bootkube
      node: bootstrap
      line: Successfully resolved API_INT_URL api-int.demo.example.com
      count: 10
