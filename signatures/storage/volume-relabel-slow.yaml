title: Pod {namespace}/{name} times out on SELinux relabeling or chown of a large volume
severity: critical
role: cause
summary: >-
  Before a container starts, every file on its volume is relabeled for SELinux and given to the fsGroup.
  With very many files this outlasts the timeout of the kubelet, and the pod stays in ContainerCreating
  or CreateContainerError.
remedy: >-
  Set fsGroupChangePolicy to OnRootMismatch. Avoid the relabeling with an SELinux context mount or the
  TrySkipVolumeSELinuxLabel annotation, or reduce the number of files.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/volume_linux.go
  - https://github.com/cri-o/cri-o/blob/main/server/utils.go
  - https://github.com/cri-o/cri-o/issues/6185
match:
  - failing: Pod
    regex: Setting volume ownership for .* is taking longer than expected|at stage container volume configuration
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
                  reason: CreateContainerError
                  message: 'kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded'
quiet:
  another stage:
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
                  reason: CreateContainerError
                  message: 'Currently at stage container storage creation: context deadline exceeded'
