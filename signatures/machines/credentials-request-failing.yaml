title: Cloud credentials cannot be provisioned for CredentialsRequest {name}
severity: warning
role: symptom
summary: >-
  The cloud credential operator fails to grant {name}: {error}. The component keeps its old secret,
  or waits for a first one.
remedy: >-
  Mend what the cloud API complains of, such as a disabled API, a key limit or an unreachable
  endpoint.
commands:
  - {why: Read the request, run: 'oc describe credentialsrequest -n {namespace} {name}'}
  - why: Read the operator log
    run: oc logs -n openshift-cloud-credential-operator deployment/cloud-credential-operator -c cloud-credential-operator --tail=200
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/credentialsrequest/credentialsrequest_controller.go
match:
  - object: CredentialsRequest
    condition: CredentialsProvisionFailure=True
    for: 5m
    regex: (?<error>.{1,200})
explains: [ClusterOperator/cloud-credential]
fires:
  failing:
    - object: CredentialsRequest/openshift-ingress
      namespace: openshift-cloud-credential-operator
      condition: CredentialsProvisionFailure=True
      message: 'failed to grant creds: error syncing creds in mint-mode'
quiet:
  granted:
    - object: CredentialsRequest/openshift-ingress
      namespace: openshift-cloud-credential-operator
      condition: CredentialsProvisionFailure=False
      message: ''
