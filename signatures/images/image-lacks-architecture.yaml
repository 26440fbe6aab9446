title: An image has no build for the {arch} architecture of its node
severity: critical
role: cause
summary: >-
  The manifest list of the image has no entry for {arch}, so nodes of that CPU architecture cannot pull
  it.
remedy: >-
  Use a multi-architecture image, or keep the workload on matching nodes with a kubernetes.io/arch node
  selector. When mirroring, copy every architecture.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
  - why: Show node architectures
    run: oc get nodes -L kubernetes.io/arch
references:
  - https://github.com/containers/image/blob/main/internal/manifest/docker_schema2_list.go
match:
  - any:
      - failing: '*'
        regex: &regex no image found in (?:manifest list|image index) for architecture \\?"?(?<arch>\w+)
      - event: Failed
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
                  reason: ImagePullBackOff
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = choosing image instance: no image found in manifest list for architecture "arm64", variant "v8", OS "linux"'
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
