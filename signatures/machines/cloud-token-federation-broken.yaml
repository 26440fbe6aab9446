title: The cloud does not trust the service account tokens of the cluster
severity: critical
role: cause
summary: >-
  Exchanging a service account token for cloud credentials fails with "{error}". The OIDC issuer or
  its keys are unreachable or changed, or the role does not trust this issuer and service account.
  Machines, volumes, load balancers and DNS records cannot be managed.
remedy: >-
  Check that serviceAccountIssuer in the Authentication config matches the identity provider in the
  cloud and that its discovery documents are public. Then check the trust policy of the role.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - why: List what each component asks for
    run: oc get credentialsrequests -n openshift-cloud-credential-operator
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/docs/short-term-credentials.md
  - https://github.com/aws/aws-cli/issues/7194
  - https://github.com/aws/aws-sdk-net/issues/1522
  - https://github.com/Azure/azure-workload-identity/issues/340
  - https://github.com/Azure/login/pull/619
match:
  - any:
      - failing: '*'
        regex: '(?<error>InvalidIdentityToken|Not authorized to perform sts:AssumeRoleWithWebIdentity|AADSTS70021\d{0,2}\b)'
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: '(?<error>InvalidIdentityToken|Not authorized to perform sts:AssumeRoleWithWebIdentity|AADSTS70021\d{0,2}\b)'
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: '(?<error>InvalidIdentityToken|Not authorized to perform sts:AssumeRoleWithWebIdentity|AADSTS70021\d{0,2}\b)'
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
      message: 'WebIdentityErr: failed to retrieve credentials caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'WebIdentityErr: failed to retrieve credentials caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'WebIdentityErr: failed to retrieve credentials caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'dial tcp 192.0.2.1:443: i/o timeout'
