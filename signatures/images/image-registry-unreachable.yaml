title: Nodes cannot connect to image registry {registry}
severity: critical
role: cause
summary: >-
  Image pulls fail because the connection to {registry} ends in "{error}". The registry is down, a firewall
  or missing route blocks it, or the cluster needs a proxy or a mirror to reach it.
remedy: >-
  Test the registry from an affected node and restore the service or the network path. On a disconnected
  cluster, mirror the image and add a mirror rule, and disable the default catalog sources.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
  - why: Show the proxy settings
    run: oc get proxy cluster -o yaml
  - why: Show the mirror rules
    run: oc get imagecontentsourcepolicy,imagedigestmirrorset,imagetagmirrorset -o yaml
references:
  - https://github.com/containers/image/blob/main/docker/docker_client.go
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)pinging (?:container|docker) registry (?:returned: Get \\?"?https?://)?(?<registry>[\w-]+[.:][\w.:-]+)(?:: |/v2/)(?<detail>(?:[^\]]|\]:\d)*?)(?<error>i/o timeout|connection refused|no route to host|network is unreachable|connection timed out|connection reset|TLS handshake timeout|Client\.Timeout exceeded|\bEOF|50[234] \(?(?:Bad Gateway|Service Unavailable|Gateway Time-?out))'
        where: >-
          !vars.lead.contains(']): ') && !vars.registry.startsWith('image-registry.openshift-image-registry.')
          && !vars.detail.contains('proxyconnect') && !vars.detail.contains('lookup ')
      - event: Failed
        about: Pod
        regex: *regex
        where: >-
          !vars.lead.contains(']): ') && !vars.registry.startsWith('image-registry.openshift-image-registry.')
          && !vars.detail.contains('proxyconnect') && !vars.detail.contains('lookup ') && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
        at_least: 3
fires:
  timeout:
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
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:ab12: reading manifest sha256:ab12 in mirror.example.com:5000/shop/web: manifest unknown]): registry.example.com/shop/web@sha256:ab12: pinging container registry registry.example.com: Get "https://registry.example.com/v2/": dial tcp 192.0.2.7:443: i/o timeout'
      count: 12
