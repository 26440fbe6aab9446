title: Keystone rejects the OpenStack credentials of the cluster
severity: critical
role: cause
summary: >-
  OpenStack API calls fail to authenticate. The password or application credential in clouds.yaml
  was changed or has expired. Machines, volumes, load balancers and DNS records cannot be managed.
remedy: Put a valid clouds.yaml in kube-system/openstack-credentials.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - why: See when the root secret last changed
    run: oc describe secret -n kube-system openstack-credentials
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/openstack/actuator.go
  - https://github.com/openshift/machine-api-provider-openstack/blob/main/pkg/clients/utils.go
  - https://github.com/openshift/origin/issues/19659
  - https://github.com/openshift/release/pull/6038
match:
  - any:
      - failing: '*'
        regex: 'The request you have made requires authentication|Failed to authenticate provider client: Authentication failed'
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: 'The request you have made requires authentication|Failed to authenticate provider client: Authentication failed'
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: 'The request you have made requires authentication|Failed to authenticate provider client: Authentication failed'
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
      message: 'Failed to authenticate provider client: Authentication failed'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'Failed to authenticate provider client: Authentication failed'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'Failed to authenticate provider client: Authentication failed'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'dial tcp 192.0.2.1:443: i/o timeout'
