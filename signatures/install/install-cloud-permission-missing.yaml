title: The account that runs the installer lacks cloud permissions
severity: critical
role: cause
summary: >-
  The installer was denied by the cloud: {error}. The account lacks a permission, or an organisation
  policy forbids the call.
remedy: >-
  Grant the documented install permissions and check for explicit denies. If only the AWS permission
  simulation fails, set credentialsMode in install-config.yaml to skip it.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/issues/4730
  - https://github.com/openshift/installer/issues/5298
  - https://github.com/openshift/installer/issues/2193
  - https://github.com/hashicorp/packer-plugin-googlecompute/issues/137
match:
  - log: installer
    regex: '(?<error>current credentials insufficient for performing cluster installation|UnauthorizedOperation|not authorized to perform: (?:ec2|iam|s3|route53|elasticloadbalancing|kms):\w+|does not have authorization to perform action ''[^'']+''|Required ''[\w.]+'' permission|Permission to perform this operation was denied|RequestDisallowedByPolicy)'
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: validate AWS credentials: current credentials insufficient for performing cluster installation"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: validate AWS credentials: current credentials insufficient for performing cluster installation"'
    - {log: installer, line: level=info msg="Install complete!"}
  near miss:
    - log: installer
      line: 'level=warning msg="Missing permissions to fetch Quotas: User: example is not authorized to perform: servicequotas:ListServiceQuotas"'
