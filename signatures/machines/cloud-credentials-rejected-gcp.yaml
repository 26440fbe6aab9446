title: Google Cloud rejects the service account key of the cluster
severity: critical
role: cause
summary: >-
  Token requests fail with invalid_grant ({error}). The key or its service account was deleted,
  disabled or has expired, or the node clock is far off. Machines, volumes, load balancers and DNS
  records cannot be managed.
remedy: Put a valid key in kube-system/gcp-credentials, or in each component secret in manual mode.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - why: See when the root secret last changed
    run: oc describe secret -n kube-system gcp-credentials
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/gcp/actuator/actuator.go
  - https://github.com/googleapis/google-cloud-python/issues/10004
  - https://github.com/google/oculi/issues/5
match:
  - any:
      - {failing: '*', regex: '(?<error>Invalid JWT Signature|Invalid grant: account not found)'}
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: '(?<error>Invalid JWT Signature|Invalid grant: account not found)'
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: '(?<error>Invalid JWT Signature|Invalid grant: account not found)'
        minutes: 3
at_fault: CloudCredential/cluster
explains:
  - ClusterOperator/machine-api
  - ClusterOperator/cloud-credential
  - ClusterOperator/cloud-controller-manager
fires:
  in a condition:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'dial tcp 192.0.2.1:443: i/o timeout'
