title: The root cloud credentials secret in kube-system is missing
severity: critical
role: cause
summary: >-
  The cloud credential operator cannot fetch the root secret, so it cannot create or update the
  credentials that components request. The secret was removed after install, and is needed again
  when a release changes a request.
remedy: >-
  Recreate the root secret in kube-system with administrator credentials. It can be removed again
  after the update.
commands:
  - {why: Read the request, run: 'oc describe credentialsrequest -n {namespace} {name}'}
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/aws/actuator/actuator.go
match:
  - object: CredentialsRequest
    condition: CredentialsProvisionFailure=True
    regex: unable to fetch root cloud cred secret
explains: [ClusterOperator/cloud-credential]
fires:
  removed:
    - object: CredentialsRequest/openshift-ingress
      namespace: openshift-cloud-credential-operator
      condition: CredentialsProvisionFailure=True
      message: 'failed to grant creds: unable to fetch root cloud cred secret: Secret "aws-creds" not found'
quiet:
  restored:
    - object: CredentialsRequest/openshift-ingress
      namespace: openshift-cloud-credential-operator
      condition: CredentialsProvisionFailure=False
      message: successfully granted credentials request
