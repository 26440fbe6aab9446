title: AWS rejects the access key of the cluster
severity: critical
role: cause
summary: >-
  AWS API calls fail with "{error}". The access key in the cloud credentials was deleted,
  deactivated or mistyped. Machines, volumes, load balancers and DNS records cannot be managed.
remedy: >-
  Put a valid key in kube-system/aws-creds, or in each component secret in manual mode. In mint
  mode, delete the component secrets so that they are made again.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - {why: See when the root secret last changed, run: oc describe secret -n kube-system aws-creds}
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
match:
  - any:
      - failing: '*'
        regex: (?<error>InvalidClientTokenId|AWS was not able to validate the provided access credentials)
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: (?<error>InvalidClientTokenId|AWS was not able to validate the provided access credentials)
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: (?<error>InvalidClientTokenId|AWS was not able to validate the provided access credentials)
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
      message: 'InvalidClientTokenId: The security token included in the request is invalid.'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'InvalidClientTokenId: The security token included in the request is invalid.'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'InvalidClientTokenId: The security token included in the request is invalid.'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'dial tcp 192.0.2.1:443: i/o timeout'
