title: vCenter rejects the user name or password of the cluster
severity: critical
role: cause
summary: >-
  Logins to vCenter fail with "incorrect user name or password". The password was changed or has
  expired, or the account is locked. Machines and volumes cannot be managed and new nodes are not
  initialized.
remedy: >-
  Put the current credentials in kube-system/vsphere-creds, with the user name in the form
  user@domain. Unlock the account if the retries have locked it.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - why: See when the root secret last changed
    run: oc describe secret -n kube-system vsphere-creds
references:
  - https://github.com/okd-project/okd/issues/309
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/session/session.go
match:
  - any:
      - {failing: '*', regex: Cannot complete login due to an incorrect user name or password}
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: Cannot complete login due to an incorrect user name or password
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: Cannot complete login due to an incorrect user name or password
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
      message: 'unable to login to vCenter: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'unable to login to vCenter: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'unable to login to vCenter: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'dial tcp 192.0.2.1:443: i/o timeout'
