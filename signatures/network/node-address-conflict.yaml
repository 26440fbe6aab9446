title: The address {address} of node {node} is already used by another host
severity: critical
role: cause
summary: >-
  NetworkManager detected a duplicate IP address: the host with MAC {mac} answers for {address}, so
  the node did not configure it.
remedy: >-
  Find the other host by its MAC address and readdress it, or correct the DHCP reservation. Then
  reboot the node.
commands:
  - {why: See the state of the node, run: 'oc get node {node} -o wide'}
references:
  - https://github.com/NetworkManager/NetworkManager/blob/main/src/core/devices/nm-device.c
match:
  - log: journal/NetworkManager
    regex: IP address (?<address>\S+) cannot be configured because it is already in use in the network by host (?<mac>[0-9a-f:]+)
    within: 6h
    bind:
      node: self.node
  - failing: Node
    bind:
      node: self.metadata.name
explains: ['Node/{node}']
fires:
  node down:
    - log: journal/NetworkManager
      line: '<warn>  [1736942000.1] device (br-ex): IP address 192.0.2.7 cannot be configured because it is already in use in the network by host 02:00:00:00:00:07'
      age: 20m
    - {object: Node/master-0, condition: Ready=Unknown}
quiet:
  node is fine:
    - log: journal/NetworkManager
      line: '<warn>  [1736942000.1] device (br-ex): IP address 192.0.2.7 cannot be configured because it is already in use in the network by host 02:00:00:00:00:07'
      age: 20m
    - {object: Node/master-0, condition: Ready=True}
