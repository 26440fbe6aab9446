title: An image tag or digest does not exist in registry {registry} (manifest unknown)
severity: critical
role: cause
summary: >-
  The registry {registry} answers, but does not have the image that is asked for. The tag or repository
  is misspelled, was never pushed, or was deleted or pruned.
remedy: >-
  Correct the image reference in the workload, catalog or release, or push the image again. A pruned digest
  has to be replaced by one that still exists.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
references:
  - https://github.com/containers/image/blob/main/docker/docker_client.go
  - https://github.com/quay/quay/blob/master/endpoints/v2/manifest.py
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/api/v2/errors.go
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)(?:pull(?:ing)? image \\?"|docker://|manifest \S+ in |also failed: \[)(?<registry>[\w-]+[.:][\w.:-]+)/[^\[\]]*(?:manifest unknown|name unknown|was deleted or has expired|repository not found|StatusCode: 404|(?:artifact|repository) \S+ not found)'
        where: '!vars.lead.contains(''irrors also'') && !vars.lead.endsWith(''irrors '') && !vars.lead.startsWith(''['')'
      - event: Failed
        about: Pod
        regex: *regex
        where: >-
          !vars.lead.contains('irrors also') && !vars.lead.endsWith('irrors ') && !vars.lead.startsWith('[')
          && objects['Pod/' + self.?metadata.namespace.orValue('') + '/*'].size() == 0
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = reading manifest 2 in registry.example.com/shop/web: manifest unknown'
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
  missing from a mirror:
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
