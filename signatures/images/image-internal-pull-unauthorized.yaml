title: The internal image registry refuses the service account of pods in {namespace}
severity: critical
role: cause
summary: >-
  Pulls from the internal registry fail with "authentication required". The pod has no valid dockercfg
  pull secret from its service account, for example because the secret was regenerated after the pod was
  created, or the account lacks the image-puller role in the project that holds the image.
remedy: >-
  Recreate the pod so that it receives the current pull secret. For an image in another project, grant
  system:image-puller there to the service account.
commands:
  - why: Compare the pull secrets of pods and accounts
    run: oc -n {namespace} get pod,serviceaccount -o 'custom-columns=NAME:.metadata.name,POD:.spec.imagePullSecrets[*].name,ACCOUNT:.imagePullSecrets[*].name'
references:
  - https://github.com/openshiftio/openshift.io/issues/2980
match:
  - any:
      - failing: Pod
        regex: &regex image-registry\.openshift-image-registry\.svc.*(?:unauthorized|authentication required)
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
      message: 'Failed to pull image "image-registry.openshift-image-registry.svc:5000/shop/web:2": rpc error: code = Unknown desc = reading manifest 2 in image-registry.openshift-image-registry.svc:5000/shop/web: unauthorized: authentication required'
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
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = reading manifest 2 in image-registry.openshift-image-registry.svc:5000/shop/web: unauthorized: authentication required'
      count: 12
