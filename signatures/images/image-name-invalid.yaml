title: A pod in {namespace} has an invalid image name
severity: critical
role: cause
summary: >-
  The kubelet cannot parse the image reference of pod {name} (InvalidImageName). An unexpanded variable,
  an empty tag, capitals or a URL scheme are the usual reasons.
remedy: >-
  Correct the image in the workload, or in the operator setting that it comes from.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/image_manager.go
match:
  - failing: Pod
    regex: Failed to apply default image tag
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
                  reason: InvalidImageName
                  message: &message 'Failed to apply default image tag "registry.example.com/Web:": couldn''t parse image reference "registry.example.com/Web:": invalid reference format'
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
