title: CRI-O refuses the unqualified image name {image}
severity: critical
role: cause
summary: >-
  The image {image} names no registry, and the short-name rules on the node cannot choose one for it.
remedy: >-
  Write the image with its registry host, such as docker.io/library/NAME.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/cri-o/cri-o/blob/main/internal/storage/image.go
  - https://github.com/containers/image/blob/main/pkg/shortnames/shortnames.go
match:
  - any:
      - failing: Pod
        regex: short name mode is enforcing, but image name (?<image>\S+)
      - failing: Pod
        regex: short-name \\?"(?<image>[^"\\]+)\\?" did not resolve to an alias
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
                  reason: ImageInspectError
                  message: &message short name mode is enforcing, but image name web:2 returns ambiguous list
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: InspectFailed
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
