title: The root cloud credentials have too few permissions for the CredentialsRequests
severity: critical
role: cause
summary: >-
  The cloud credential operator finds that the root credentials can neither mint nor satisfy {name},
  so that component gets no secret. On AWS, a service control policy can also make the permission
  simulation fail wrongly.
remedy: >-
  Grant the permissions that the request lists. If they are really there, set credentialsMode
  explicitly, which skips the simulation.
commands:
  - {why: Read the request, run: 'oc describe credentialsrequest -n {namespace} {name}'}
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/credentialsrequest/credentialsrequest_controller.go
  - https://github.com/openshift/installer/issues/4730
match:
  - {object: CredentialsRequest, condition: InsufficientCloudCreds=True}
explains: [ClusterOperator/cloud-credential]
fires:
  insufficient:
    - object: CredentialsRequest/openshift-ingress
      namespace: openshift-cloud-credential-operator
      condition: InsufficientCloudCreds=True
      message: cloud creds are insufficient to satisfy CredentialsRequest
quiet:
  sufficient:
    - object: CredentialsRequest/openshift-ingress
      namespace: openshift-cloud-credential-operator
      condition: InsufficientCloudCreds=False
      message: ''
