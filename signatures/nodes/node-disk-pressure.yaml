title: Node {node} is low on disk space (DiskPressure)
severity: critical
role: cause
summary: >-
  The root or image filesystem of {node} passed the eviction threshold for space or inodes. The
  kubelet evicts pods and deletes images, and the node takes no new pods.
remedy: >-
  Find what fills /var: usually container logs, emptyDir volumes, images or core dumps. Remove it or
  grow the disk; the condition clears five minutes later.
commands:
  - {why: 'See the conditions, events and load', run: 'oc describe node {node}'}
  - why: See what uses the space
    run: ssh core@{node} sudo du -xh --max-depth=3 --threshold=1G /var
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
match:
  - {object: Node, condition: DiskPressure=True, bind: {node: self.metadata.name}}
explains: ['Node/{node}']
fires:
  under pressure:
    - {object: Node/worker-0, condition: DiskPressure=True, reason: KubeletHasDiskPressure}
quiet:
  status unknown:
    - {object: Node/worker-0, condition: DiskPressure=Unknown}
