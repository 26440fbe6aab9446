title: Host path {path} is missing on the node, or is of the wrong type
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} mounts {path} from its node as a hostPath volume, and the kubelet does not find
  it there as the declared type.
remedy: >-
  Create the path on the node or start the service that provides it, or keep the pod to nodes that have
  it.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/hostpath/host_path.go
match:
  - any:
      - failing: Pod
        regex: &regex 'hostPath type check failed: (?<path>\S+) is not a'
        where: self.?status.phase.orValue('Pending') == 'Pending'
      - event: FailedMount
        about: Pod
        regex: *regex
        where: '!objects[''Pod''].exists(o, o.?metadata.namespace.orValue('''') == self.?metadata.namespace.orValue(''''))'
        at_least: 3
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ContainerCreating
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: &message 'MountVolume.SetUp failed for volume "data" : hostPath type check failed: /var/data is not a directory'
      count: 12
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
