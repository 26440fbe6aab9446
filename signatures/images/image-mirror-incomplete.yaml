title: The mirror registry {registry} lacks an image that the cluster needs
severity: critical
role: cause
summary: >-
  The mirror {registry} answers "manifest unknown" and the source registry failed too. The image was never
  mirrored, was pruned from the mirror, or the mirror rule points at the wrong repository path.
remedy: >-
  Mirror the missing release or operator images again, and apply the ImageDigestMirrorSet or ImageContentSourcePolicy
  that the mirroring tool writes.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
  - why: Show the mirror rules
    run: oc get imagecontentsourcepolicy,imagedigestmirrorset,imagetagmirrorset -o yaml
references:
  - https://github.com/containers/image/blob/main/docker/docker_image_src.go
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/api/v2/errors.go
match:
  - any:
      - failing: '*'
        regex: &regex 'Mirrors also failed: \[(?<registry>[\w-]+[.:][\w.:-]+)/[^\]]*(?:manifest unknown|name unknown|not found|StatusCode: 404)'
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
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:ab12: reading manifest sha256:ab12 in mirror.example.com:5000/shop/web: manifest unknown]): registry.example.com/shop/web@sha256:ab12: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
      count: 12
quiet:
  the mirror is down:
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
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:ab12: pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": dial tcp 192.0.2.8:5000: connect: connection refused]): registry.example.com/shop/web@sha256:ab12: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
      count: 12
