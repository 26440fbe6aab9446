title: A custom certificate and its private key do not belong together, or are not valid PEM
severity: critical
role: cause
summary: >-
  A server cannot load its TLS key pair. The key in the secret is not the one of the first
  certificate, the chain is in the wrong order, or the PEM data is damaged. This follows the
  replacement of a custom certificate.
remedy: >-
  Create the secret again with the server certificate first, then the intermediates, and the
  matching unencrypted key.
commands:
  - why: Compare the public keys of your files
    run: diff <(openssl x509 -in fullchain.pem -noout -pubkey) <(openssl pkey -in key.pem -pubout)
references:
  - https://github.com/golang/go/blob/master/src/crypto/tls/tls.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/options/serving.go
match:
  - failing: '*'
    regex: 'tls: private key (?:type )?does not match public key|failed to load SNI cert and key: .*tls: failed to'
fires:
  wrong key:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: &text 'StaticPodsDegraded: failed to load SNI cert and key: tls: private key does not match public key'}
quiet:
  over:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=False, message: *text}
