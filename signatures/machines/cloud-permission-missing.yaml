title: The cloud identity of the cluster lacks a permission
severity: critical
role: cause
summary: >-
  The cloud accepts the credentials but denies a call: {error}. A role or policy was narrowed, an
  organisation policy forbids the call, or a new release needs a permission that was never granted.
remedy: >-
  Grant the action to the identity in the message; the CredentialsRequest of the component lists all
  that it needs. Check for explicit denies in organisation policies.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  - why: List what each component asks for
    run: oc get credentialsrequests -n openshift-cloud-credential-operator
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/issues/5298
  - https://github.com/openshift/installer/issues/2193
  - https://github.com/hashicorp/packer-plugin-googlecompute/issues/137
match:
  - any:
      - failing: '*'
        regex: '(?<error>is not authorized to perform: [\w-]+:\w+|You are not authorized to perform this operation|does not have authorization to perform action ''[^'']+''|Required ''[\w.]+'' permission|Permission to perform this operation was denied)'
      - object: CredentialsRequest
        condition: CredentialsProvisionFailure=True
        regex: '(?<error>is not authorized to perform: [\w-]+:\w+|You are not authorized to perform this operation|does not have authorization to perform action ''[^'']+''|Required ''[\w.]+'' permission|Permission to perform this operation was denied)'
      - log:
          - pod/openshift-machine-api/machine-controller
          - pod/openshift-cloud-controller-manager/cloud-controller-manager
          - pod/openshift-cloud-credential-operator/cloud-credential-operator
        regex: '(?<error>is not authorized to perform: [\w-]+:\w+|You are not authorized to perform this operation|does not have authorization to perform action ''[^'']+''|Required ''[\w.]+'' permission|Permission to perform this operation was denied)'
        minutes: 3
        where: >-
          !vars.error.endsWith('ec2:DescribeInstanceTypes')
at_fault: CloudCredential/cluster
explains:
  - ClusterOperator/machine-api
  - ClusterOperator/cloud-credential
  - ClusterOperator/cloud-controller-manager
fires:
  in a condition:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'AccessDenied: User: arn:aws:iam::111122223333:user/example is not authorized to perform: ec2:RunInstances'
  in the log:
    - log: pod/openshift-machine-api/machine-controller
      line: 'AccessDenied: User: arn:aws:iam::111122223333:user/example is not authorized to perform: ec2:RunInstances'
      count: 10
quiet:
  during a rotation:
    - log: pod/openshift-machine-api/machine-controller
      line: 'AccessDenied: User: arn:aws:iam::111122223333:user/example is not authorized to perform: ec2:RunInstances'
      count: 2
  another error:
    - object: ClusterOperator/storage
      condition: Degraded=True
      message: 'pods is forbidden: User "x" cannot list resource "pods"'
  needed only to scale from zero:
    - {log: pod/openshift-machine-api/machine-controller, line: 'User: example is not authorized to perform: ec2:DescribeInstanceTypes', count: 10}
