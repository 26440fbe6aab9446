title: 'Registry {registry} rejects the pull secret: image pulls are unauthorized'
severity: critical
role: cause
summary: >-
  Image pulls from {registry} fail authentication. The pull secret has no entry for this registry, or
  its credentials are wrong, expired or revoked. Some registries give the same answer for a repository
  that does not exist.
remedy: >-
  Check the repository name, then put working credentials for {registry} into the pull secret: openshift-config/pull-secret
  for platform and catalog images, or the image pull secret of the pod.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
  - why: List the registries that the global pull secret covers
    run: oc -n openshift-config extract secret/pull-secret --to=- | jq -r '.auths | keys[]'
  - why: Store a corrected pull secret
    run: oc -n openshift-config set data secret/pull-secret --from-file=.dockerconfigjson=pull-secret.json
    warning: Replaces the credentials of every registry on every node; the file must hold all of them.
references:
  - https://github.com/containers/image/blob/main/docker/errors.go
  - https://github.com/liuxiaoyu-git/ocp4-bm-install/issues/6
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)(?:pull(?:ing)? image \\?"|docker://|manifest \S+ in |also failed: \[)(?<registry>[\w-]+[.:][\w.:-]+)/[^\[\]]*(?:unauthorized|authentication required|invalid username/password|access to the resource is denied|denied: |403 \(?Forbidden)'
        where: '!vars.lead.contains('']): '') && !vars.registry.startsWith(''image-registry.openshift-image-registry.'')'
      - event: Failed
        about: Pod
        regex: *regex
        where: >-
          !vars.lead.contains(']): ') && !vars.registry.startsWith('image-registry.openshift-image-registry.')
          && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
        at_least: 3
fires:
  bad credentials:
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = initializing source docker://registry.example.com/shop/web:2: unable to retrieve auth token: invalid username/password: unauthorized'
      count: 12
  only events were collected:
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: *message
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
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = (Mirrors also failed: [mirror.example.com:5000/shop/web@sha256:ab12: reading manifest sha256:ab12 in mirror.example.com:5000/shop/web: manifest unknown]): registry.example.com/shop/web@sha256:ab12: reading manifest sha256:ab12 in registry.example.com/shop/web: unauthorized'
      count: 12
