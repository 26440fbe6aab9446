title: Filesystem {mount} on {node} is almost out of space or inodes
severity: warning
role: cause
summary: >-
  Under 5% of the space or inodes of {mount} is left on {node}. A full /var stops image pulls, logs
  and etcd; a full /boot stops operating system updates.
remedy: Find what grows and remove it, or enlarge the filesystem.
commands:
  - why: Check space and inodes
    run: oc debug node/{node} -- chroot /host df -h --output=target,avail,pcent,ipcent {mount}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfFiles.md
match:
  - alert: [NodeFilesystemAlmostOutOfSpace, NodeFilesystemAlmostOutOfFiles]
    bind:
      node: self.?labels.instance.orValue(self.?labels.node.orValue('NODE'))
      mount: self.?labels.mountpoint.orValue('/var')
fires:
  alert:
    - {alert: NodeFilesystemAlmostOutOfSpace, with: {instance: worker-0, mountpoint: /var}}
quiet:
  only a forecast:
    - {alert: NodeFilesystemSpaceFillingUp, with: {instance: worker-0}}
