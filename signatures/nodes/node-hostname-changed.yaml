title: The host name of node {old} changed to {new}, so its kubelet is refused
severity: critical
role: cause
summary: >-
  The kubelet holds a certificate for {old} but now calls itself {new}, and the API server lets a
  node modify only itself. DHCP, reverse DNS or the cloud provider gave the machine another name at
  boot, so {old} stays NotReady.
remedy: >-
  Restore the old host name, make it permanent and reboot. To keep the new name, remove the old Node
  and let the machine join again.
commands:
  - {why: See the host name and its source, run: 'ssh core@{new} hostnamectl'}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/noderestriction/admission.go
match:
  - log: journal/kubelet
    regex: 'node \\*"(?<old>[\w.-]+)\\*" is not allowed to modify node \\*"(?<new>[\w.-]+)'
    minutes: 3
subject: Node/{old}
explains: ['Node/{old}']
fires:
  renamed:
    - log: journal/kubelet
      line: 'E0115 kubelet_node_status.go:96] "Unable to register node with API server" err="nodes \"worker-0.example.com\" is forbidden: node \"worker-0\" is not allowed to modify node \"worker-0.example.com\""'
      count: 10
quiet:
  mended:
    - log: journal/kubelet
      line: 'E0115 kubelet_node_status.go:96] "Unable to register node with API server" err="nodes \"worker-0.example.com\" is forbidden: node \"worker-0\" is not allowed to modify node \"worker-0.example.com\""'
      count: 10
      age: 1h
