title: Registry {registry} rate-limits image pulls (toomanyrequests)
severity: critical
role: cause
summary: >-
  The registry {registry} refuses further pulls from this account or address. Anonymous pulls from nodes
  behind one NAT address share a single allowance.
remedy: >-
  Add credentials for the registry to the pull secret, or mirror the image. Avoid imagePullPolicy Always
  for it.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
references:
  - https://github.com/containers/image/blob/main/docker/errors.go
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/api/errcode/register.go
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)(?:pull(?:ing)? image \\?"|docker://|manifest \S+ in |also failed: \[)(?<registry>[\w-]+[.:][\w.:-]+)/[^\[\]]*(?:toomanyrequests|too many requests)'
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = reading manifest 2 in registry.example.com/shop/web: toomanyrequests: You have reached your pull rate limit'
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
