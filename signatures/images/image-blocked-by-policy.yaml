title: The registrySources policy of the cluster blocks images from {registry}
severity: critical
role: cause
summary: >-
  The container runtime rejects images from {registry} by policy. The registry is in blockedRegistries
  of the Image config, or allowedRegistries is set and leaves it out. An allow list must also name the
  release registries and the internal registry.
remedy: >-
  Add {registry} to spec.registrySources.allowedRegistries, or take it off blockedRegistries, and wait
  for the machine config pools to apply the change.
commands:
  - why: Show the cluster registry settings
    run: oc get image.config.openshift.io cluster -o yaml
references:
  - https://github.com/containers/image/blob/main/signature/policy_eval_simple.go
  - https://github.com/containers/image/blob/main/docker/docker_client.go
match:
  - any:
      - failing: '*'
        regex: Running image docker://(?<registry>[\w-]+[.:][\w.:-]+)/\S+ is rejected by policy
      - failing: '*'
        regex: registry (?<registry>\S+) is blocked in /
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
                  reason: ImagePullBackOff
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = Source image rejected: Running image docker://registry.example.com/shop/web:2 is rejected by policy.'
      count: 12
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
