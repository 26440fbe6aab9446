title: A new kube-apiserver cannot start because the old process still holds its lock or port
severity: critical
role: cause
summary: >-
  The setup container waits for the previous kube-apiserver on the node to release its lock and port
  6443, and gave up. The kubelet or CRI-O did not stop the old container, or another process listens
  on that port.
remedy: >-
  See what listens on port 6443 on that node. Stop a leftover kube-apiserver container with crictl,
  or reboot the node if the other control-plane nodes are healthy.
commands:
  - why: Find the node
    run: oc -n openshift-kube-apiserver get pods -l apiserver=true -o wide
  - why: On that node, see who listens
    run: sudo ss -ltnp 'sport = :6443'
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/bindata/assets/kube-apiserver/pod.yaml
match:
  - failing: [Pod/kube-apiserver-*, ClusterOperator/kube-apiserver]
    regex: '^[^"]*(?:Timed out waiting for port :6443|Failed to acquire lock for kube-apiserver)'
explains: [ClusterOperator/kube-apiserver]
fires:
  gave up:
    - {object: Pod/kube-apiserver-master-0, namespace: openshift-kube-apiserver, condition: Ready=False, message: 'Timed out waiting for port :6443 and :6080 to be released, this is likely a bug in kubelet or CRI-O'}
quiet:
  still waiting:
    - {object: Pod/kube-apiserver-master-0, namespace: openshift-kube-apiserver, condition: Ready=False, message: 'Waiting for port :6443 to be released.'}
