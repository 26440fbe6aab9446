title: Credentials mode is Manual and secret {secret} was never created
severity: critical
role: cause
summary: >-
  In manual mode nothing creates cloud credentials, and {secret} is not found. Each
  CredentialsRequest of the release needs a secret supplied by the administrator, at install and
  again when an update adds a request.
remedy: >-
  Extract the CredentialsRequests of this release, create the missing secrets with ccoctl or by
  hand, and apply them.
commands:
  - why: See which secrets are expected
    run: oc get credentialsrequests -n openshift-cloud-credential-operator -o custom-columns=NAMESPACE:.spec.secretRef.namespace,SECRET:.spec.secretRef.name
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/docs/mode-manual-creds.md
match:
  - failing: '*'
    regex: 'secrets? \\*"(?<secret>[\w-]*(?:cloud-credentials|disk-credentials|file-credentials|ccm-credentials))\\*" not found'
  - {object: CloudCredential/cluster, field: spec.credentialsMode, regex: ^Manual$}
fires:
  manual:
    - object: CloudCredential.operator.openshift.io/cluster
      with: {spec: {credentialsMode: Manual}}
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      message: 'unable to get cluster minted credentials: secret "installer-cloud-credentials" not found'
quiet:
  minted:
    - {object: CloudCredential.operator.openshift.io/cluster, with: {spec: {credentialsMode: Mint}}}
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      message: 'unable to get cluster minted credentials: secret "installer-cloud-credentials" not found'
