title: The ARP neighbor table on {node} overflows
severity: critical
role: cause
summary: >-
  The kernel on {node} reached gc_thresh3 and cannot learn more neighbors. Connections to addresses
  that are not already cached fail.
remedy: >-
  Raise the net.ipv4.neigh.default.gc_thresh values, and their IPv6 twins, with a Tuned profile that
  includes the openshift profile.
commands:
  - why: Read the limit
    run: oc debug node/{node} -- chroot /host sysctl net.ipv4.neigh.default.gc_thresh3
references:
  - https://github.com/kubernetes/kops/issues/4533
match:
  - log: dmesg
    regex: neighbor table overflow
    at_least: 5
    bind:
      node: self.node
  - any:
      - failing: Node
        bind:
          node: self.metadata.name
      - failing: Pod
        regex: i/o timeout|context deadline exceeded|Client\.Timeout|timed out|no route to host|handshake timeout
        bind:
          node: self.?spec.nodeName.orValue('NODE')
explains: ['Node/{node}']
fires:
  node suffers:
    - log: dmesg
      line: 'neighbour: arp_cache: neighbor table overflow!'
      node: worker-0
      count: 12
    - {object: Node/worker-0, condition: Ready=Unknown}
quiet:
  no harm now:
    - log: dmesg
      line: 'neighbour: arp_cache: neighbor table overflow!'
      node: worker-0
      count: 12
    - {object: Node/worker-0, condition: Ready=True}
