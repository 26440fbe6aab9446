title: Image registry {registry} serves plain HTTP but is not listed as insecure
severity: critical
role: cause
summary: >-
  Nodes connect to {registry} with HTTPS and get an HTTP answer, so every pull from it fails.
remedy: >-
  Serve the registry over TLS, or list it under spec.registrySources.insecureRegistries of the Image config.
commands:
  - why: Show the cluster registry settings
    run: oc get image.config.openshift.io cluster -o yaml
references:
  - https://github.com/containers/image/blob/main/docker/docker_client.go
  - https://github.com/cri-o/cri-o/issues/5415
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)pinging (?:container|docker) registry (?:returned: Get \\?"?https?://)?(?<registry>[\w-]+[.:][\w.:-]+)(?:: |/v2/)(?<detail>(?:[^\]]|\]:\d)*?)server gave HTTP response to HTTPS client'
        where: '!vars.lead.contains('']): '')'
      - event: Failed
        about: Pod
        regex: *regex
        where: >-
          !vars.lead.contains(']): ') && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = pinging container registry registry.example.com: Get "https://registry.example.com/v2/": http: server gave HTTP response to HTTPS client'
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
