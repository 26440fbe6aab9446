title: Image {repository} is pulled by tag, but its mirror rule applies only to digests
severity: critical
role: cause
summary: >-
  An ImageContentSourcePolicy or ImageDigestMirrorSet covers {repository}, but such rules redirect only
  pulls by digest. The pull of tag {tag} goes to the source registry, which the node cannot reach.
remedy: >-
  Refer to the image by digest or by its name in the mirror, or add an ImageTagMirrorSet (4.13 and later).
commands:
  - why: Show the mirror rules
    run: oc get imagecontentsourcepolicy,imagedigestmirrorset,imagetagmirrorset -o yaml
references:
  - https://github.com/containers/image/blob/main/pkg/sysregistriesv2/system_registries_v2.go
match:
  - failing: Pod
    regex: pull(?:ing)? image "(?<repository>[^"@]+):(?<tag>[\w.-]+)"[^(]*pinging (?:container|docker) registry
    where: >-
      (objects['ImageDigestMirrorSet'].exists(m, m.?spec.imageDigestMirrors.orValue([]).exists(r, vars.repository.startsWith(r.?source.orValue('?'))))
      || objects['ImageContentSourcePolicy'].exists(m, m.?spec.repositoryDigestMirrors.orValue([]).exists(r,
      vars.repository.startsWith(r.?source.orValue('?'))))) && !objects['ImageTagMirrorSet'].exists(m,
      m.?spec.imageTagMirrors.orValue([]).exists(r, vars.repository.startsWith(r.?source.orValue('?'))))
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
      count: 12
    - object: ImageDigestMirrorSet.config.openshift.io/shop
      with:
        spec:
          imageDigestMirrors:
            - source: registry.example.com/shop
              mirrors:
                - mirror.example.com/shop
quiet:
  no mirror rule:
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
      message: *message
      count: 12
