title: Microsoft Entra ID rejects the Azure client secret of the cluster
severity: critical
role: cause
summary: >-
  Azure logins fail with {error}. The client secret of the service principal has expired
  (AADSTS7000222) or is wrong, or the application was deleted. Machines, volumes, load balancers and
  DNS records cannot be managed.
remedy: >-
  Create a new client secret and put it in kube-system/azure-credentials, or in each component
  secret in manual mode.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - why: See when the root secret last changed
    run: oc describe secret -n kube-system azure-credentials
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/azure/actuator.go
  - https://github.com/MicrosoftDocs/entra-docs/blob/main/docs/identity-platform/reference-error-codes.md
match:
  - any:
      - {failing: '*', regex: '(?<error>AADSTS7000222|AADSTS7000215|AADSTS700016)'}
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: (?<error>AADSTS7000222|AADSTS7000215|AADSTS700016)
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: (?<error>AADSTS7000222|AADSTS7000215|AADSTS700016)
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
      message: 'AADSTS7000222: The provided client secret keys for app 1a2b are expired.'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'AADSTS7000222: The provided client secret keys for app 1a2b are expired.'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'AADSTS7000222: The provided client secret keys for app 1a2b are expired.'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'dial tcp 192.0.2.1:443: i/o timeout'
