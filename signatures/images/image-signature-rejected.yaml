title: 'Image signature verification rejects a pull: the signature is missing or invalid'
severity: critical
role: cause
summary: >-
  The signature policy on the node demands a signature that the image does not have, or that does not
  verify. This is common after mirroring images without their signatures.
remedy: >-
  Mirror or publish the signatures with the image, or correct the key and scope in the ClusterImagePolicy,
  ImagePolicy or policy.json.
commands:
  - why: List the failing pulls
    run: oc get events -A --field-selector reason=Failed
  - why: Show the signature policies
    run: oc get clusterimagepolicy,imagepolicy -A -o yaml
references:
  - https://github.com/containers/image/blob/main/signature/policy_eval_sigstore.go
match:
  - any:
      - failing: '*'
        regex: 'Source image rejected: .*signature'
      - event: Failed
        about: Pod
        regex: 'Source image rejected: .*signature'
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = Source image rejected: A signature was required, but no signature exists'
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
