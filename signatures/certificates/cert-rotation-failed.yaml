title: The {name} operator cannot rotate its {certificate} certificate
severity: critical
role: cause
summary: >-
  Renewing {certificate} keeps failing. The current certificate works until it expires, and some
  last only 30 days. A signer secret or CA bundle that was edited by hand, or a webhook that rejects
  the write, is the usual reason.
remedy: >-
  Mend what the message names before the certificate expires; the operator retries by itself.
commands:
  - why: Read the condition
    run: oc describe clusteroperator {name}
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/certrotation/client_cert_rotation_controller.go
match:
  - object: ClusterOperator
    condition: Degraded=True
    regex: '^CertRotation_(?<certificate>\w+)_Degraded: (?<problem>.*)'
    for: 10m
    where: "!vars.problem.matches('dial tcp|etcdserver|has been modified|deadline exceeded|webhook')"
fires:
  broken signer:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'CertRotation_KubeAPIServerToKubeletClientCert_Degraded: tls: failed to find any PEM data in key input'}
quiet:
  the API was down:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'CertRotation_KubeAPIServerToKubeletClientCert_Degraded: dial tcp 172.30.0.1:443: connect: connection refused'}
