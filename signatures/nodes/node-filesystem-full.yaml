title: 'A filesystem on {node} is full: no space left on device'
severity: critical
role: cause
summary: >-
  The kubelet or CRI-O on {node} keeps failing to write under {path} with "no space left on device".
  The filesystem has no blocks or inodes left, so images cannot be pulled and containers cannot
  start.
remedy: >-
  Check both space and inodes, then remove what fills the filesystem or grow it. Unused images are
  safe to prune.
commands:
  - why: Check space and inodes
    run: ssh core@{node} df -h --output=target,pcent,ipcent /var /run
  - why: Remove unused images
    run: ssh core@{node} sudo crictl rmi --prune
    warning: Deletes cached images; they are pulled again when needed.
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md
match:
  - any:
      - log: [journal/kubelet, journal/crio]
        regex: '(?<path>/var/lib/containers|/var/log|/var/tmp|/run/(?:crio|containers|runc|crun))\S*: no space left on device'
        minutes: 3
        bind: {node: self.node}
      - failing: Pod
        regex: '(?<path>/var/lib/containers|/var/log|/var/tmp|/run/(?:crio|containers|runc|crun))\S*: no space left on device'
        where: self.?spec.nodeName.orValue('') != ''
        bind: {node: self.spec.nodeName}
subject: Node/{node}
explains: ['Node/{node}']
fires:
  image store full:
    - log: journal/crio
      line: 'level=error msg="Container creation error: mkdir /var/lib/containers/storage/overlay/1a2b: no space left on device"'
      count: 10
quiet:
  one failed write:
    - log: journal/crio
      line: 'level=error msg="Container creation error: mkdir /var/lib/containers/storage/overlay/1a2b: no space left on device"'
  a full volume:
    - log: journal/kubelet
      line: 'write /var/lib/kubelet/pods/1a/volumes/kubernetes.io~csi/pvc-1/mount/x: no space left on device'
      count: 10
