title: Node {node} has run out of file descriptors or inotify watches
severity: critical
role: cause
summary: >-
  The kubelet or CRI-O on {node} keeps failing to open files or create inotify watches. A process
  leaks descriptors, or the pods together exceed the fs.inotify limits.
remedy: >-
  Find the process that holds the most descriptors and restart it. Raise
  fs.inotify.max_user_instances or max_user_watches with a Tuned profile if the use is legitimate.
commands:
  - {why: See use and limits, run: 'ssh core@{node} sysctl fs.file-nr fs.inotify'}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFileDescriptorLimit.md
  - https://github.com/google/cadvisor/issues/1581
match:
  - log: [journal/kubelet, journal/crio]
    regex: ': too many open files|inotify_add_watch \S+ no space left on device'
    minutes: 3
    bind: {node: self.node}
explains: ['Node/{node}']
fires:
  persistent:
    - log: journal/kubelet
      line: 'E0115 kubelet.go:1500] "Failed to start cAdvisor" err="inotify_init: too many open files"'
      count: 10
quiet:
  once:
    - log: journal/kubelet
      line: 'E0115 kubelet.go:1500] "Failed to start cAdvisor" err="inotify_init: too many open files"'
