title: Nodes cannot resolve the DNS name of image registry {registry}
severity: critical
role: cause
summary: >-
  Image pulls fail at the DNS lookup of {registry}. Pulls use the resolver of the node, not cluster DNS,
  so the record is missing there, the name is misspelled, or the name server in /etc/resolv.conf does
  not answer.
remedy: >-
  Check the name and /etc/resolv.conf on an affected node, and repair the record or the resolver. A disconnected
  cluster needs a mirror rule for this registry instead.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
  - why: Show the mirror rules
    run: oc get imagecontentsourcepolicy,imagedigestmirrorset,imagetagmirrorset -o yaml
references:
  - https://github.com/containers/image/blob/main/docker/docker_client.go
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)pinging (?:container|docker) registry (?:returned: Get \\?"?https?://)?(?<registry>[\w-]+[.:][\w.:-]+)(?:: |/v2/)(?<detail>(?:[^\]]|\]:\d)*?)dial tcp: lookup '
        where: >-
          !vars.lead.contains(']): ') && !vars.registry.startsWith('image-registry.openshift-image-registry.')
          && !vars.detail.contains('proxyconnect')
      - event: Failed
        about: Pod
        regex: *regex
        where: >-
          !vars.lead.contains(']): ') && !vars.registry.startsWith('image-registry.openshift-image-registry.')
          && !vars.detail.contains('proxyconnect') && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.53:53: no such host'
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
  the mirror lacks the image:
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
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:ab12: reading manifest sha256:ab12 in mirror.example.com:5000/shop/web: manifest unknown]): registry.example.com/shop/web@sha256:ab12: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.53:53: no such host'
      count: 12
