title: The APIServer configuration names certificate secret {secret}, which does not exist
severity: critical
role: cause
summary: >-
  spec.servingCerts.namedCertificates refers to the secret {secret}, but openshift-config holds none
  of that name. The custom certificate cannot be served, and a new kube-apiserver revision may fail
  to start without its files.
remedy: >-
  Create the TLS secret in openshift-config, or remove the entry from the APIServer resource.
commands:
  - why: Read the entries
    run: oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'
  - why: Create the secret
    run: oc -n openshift-config create secret tls {secret} --cert=fullchain.pem --key=key.pem
    warning: The API servers start serving this certificate.
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/configobservation/apiserver/observe_apiserver.go
match:
  - object: APIServer.config.openshift.io/cluster
    field: spec.servingCerts.namedCertificates[].servingCertificate.name
    regex: '^(?<secret>.+)$'
    # A hosted control plane keeps these secrets in its management cluster.
    where: cluster.topology != 'External'
  - not: {object: 'Secret/{secret}', namespace: openshift-config}
explains: [ClusterOperator/kube-apiserver]
fires:
  absent:
    - &config {object: APIServer.config.openshift.io/cluster, with: {spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api-tls}}]}}}}
    - {object: Secret/pull-secret, namespace: openshift-config}
quiet:
  present:
    - *config
    - {object: Secret/api-tls, namespace: openshift-config}
  hosted control plane:
    - *config
    - {object: Secret/pull-secret, namespace: openshift-config}
    - {object: Infrastructure.config.openshift.io/cluster, with: {status: {controlPlaneTopology: External}}}
