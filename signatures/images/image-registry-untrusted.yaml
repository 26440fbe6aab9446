title: Nodes do not trust the TLS certificate of image registry {registry}
severity: critical
role: cause
summary: >-
  Image pulls from {registry} fail with "x509: {error}". Either the CA of the registry, or of a proxy
  that intercepts TLS, is missing from the trust bundle, or the certificate is expired or made out to
  another name.
remedy: >-
  For an unknown authority, add the CA to the config map named in additionalTrustedCA of the Image config,
  keyed by the registry host (host..port for a port). Otherwise reissue the certificate of the registry.
commands:
  - why: Show the cluster registry settings
    run: oc get image.config.openshift.io cluster -o yaml
  - why: Check that the CA is distributed to nodes
    run: oc -n openshift-image-registry get daemonset/node-ca configmap/image-registry-certificates
references:
  - https://github.com/containers/image/blob/main/docker/docker_client.go
match:
  - any:
      - failing: '*'
        regex: &regex '^(?<lead>.*?)pinging (?:container|docker) registry (?:returned: Get \\?"?https?://)?(?<registry>[\w-]+[.:][\w.:-]+)(?:: |/v2/)(?<detail>(?:[^\]]|\]:\d)*?)x509: (?<error>certificate signed by unknown authority|certificate has expired|certificate is (?:not )?valid for|certificate relies on legacy Common Name|cannot validate certificate)'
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
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = pinging container registry registry.example.com: Get "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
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
