title: HAProxy cannot load a certificate or its private key, so the router does not start
severity: critical
role: cause
summary: >-
  HAProxy in {pod} rejects a PEM file: the key does not match the certificate, is encrypted or too
  weak, or the file is malformed. If the file is the default certificate, the Secret in
  spec.defaultCertificate is at fault; otherwise its name gives the route.
remedy: >-
  Replace the certificate and key with a matching, unencrypted pair, with the server certificate
  first.
commands:
  - why: Read the HAProxy errors
    run: oc -n openshift-ingress logs {pod} -c router --tail=100
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/haproxy/haproxy/blob/master/src/ssl_ckch.c
  - https://github.com/haproxy/haproxy/blob/master/src/ssl_sock.c
match:
  - any:
      - failing: Pod
        namespace: openshift-ingress
        regex: inconsistencies between private key and certificate|unable to load (?:SSL )?(?:private key|certificate)
        bind:
          pod: self.metadata.name
      - log: pod/openshift-ingress/router
        regex: inconsistencies between private key and certificate|unable to load (?:SSL )?(?:private key|certificate)
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-ingress
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/ingress]
fires:
  mismatch:
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ingress/router
      line: '[ALERT] (21) : config : inconsistencies between private key and certificate loaded ''/var/lib/haproxy/router/certs/default.pem''.'
      pod: router-default-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ingress/router
      line: '[ALERT] (21) : config : inconsistencies between private key and certificate loaded ''/var/lib/haproxy/router/certs/default.pem''.'
      pod: router-default-a
      node: worker-0
