title: The container image store on {node} is corrupt
severity: critical
role: cause
summary: >-
  CRI-O on {node} finds image layers missing or broken under /var/lib/containers/storage ("layer not
  known", or a bad overlay link). This follows a power loss or hard reset during a pull, and every
  container that uses those layers fails.
remedy: >-
  Remove the affected image so that it is pulled again. If that fails, drain the node, stop the
  kubelet and CRI-O, wipe the store and reboot.
commands:
  - {why: Read the CRI-O journal, run: 'oc adm node-logs {node} -u crio --tail=200'}
  - why: Wipe the store, once the kubelet and CRI-O are stopped
    run: ssh core@{node} sudo crio wipe -f
    warning: >-
      Deletes every container and image on the node. Drain it first and make sure that the registry
      is reachable.
references:
  - https://github.com/cri-o/cri-o/blob/main/vendor/go.podman.io/storage/types/errors.go
  - https://github.com/containers/storage/issues/1064
match:
  - any:
      - failing: Pod
        regex: 'layer not known|readlink /var/lib/containers/storage/overlay\S*: (?:invalid argument|no such file)|stat /var/lib/containers/storage/overlay/\w+: no such file'
        bind: {node: "self.?spec.nodeName.orValue('NODE')"}
      - log: journal/kubelet
        regex: (?:CreatePodSandbox|CreateContainer|RunPodSandbox).*layer not known
        minutes: 3
        bind: {node: self.node}
fires:
  missing layer:
    - object: Pod/app-1
      namespace: openshift-example
      with:
        spec: {nodeName: worker-0}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              state:
                waiting:
                  reason: CreateContainerError
                  message: 'error creating read-write layer with ID "1a2b": layer not known'
quiet:
  during clean-up:
    - {log: journal/kubelet, line: 'RemoveContainer failed: layer not known', count: 10}
