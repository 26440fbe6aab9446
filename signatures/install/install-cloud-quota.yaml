title: The install exceeds a cloud quota
severity: critical
role: cause
summary: 'The installer stopped on a limit of the cloud account: {error}.'
remedy: >-
  Raise the quota, or remove what earlier clusters left in the region. Destroy the partial cluster
  and install again.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
  - why: Remove what was created, before trying again
    run: openshift-install destroy cluster --dir .
    warning: Deletes every cloud resource of this cluster.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/okd-project/okd/issues/999
match:
  - log: installer
    regex: '(?<error>(?:error\(MissingQuota\)|(?:NatGateway|Vpc|Address)LimitExceeded|TooMany(?:Buckets|LoadBalancers|HostedZones)|VcpuLimitExceeded|more vCPU capacity than your current vCPU limit|InstanceLimitExceeded|VolumeLimitExceeded|QUOTA_EXCEEDED|Quota ''\w+'' exceeded|exceeding approved \w+ (?:\w+ )?(?:\w+ )?quota|Quota exceeded for \w+)[^"]{0,180})'
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: error(MissingQuota): ec2/L-1216C47A is not available in us-east-1 because the required number of resources (18) is more than the limit of 5"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: error(MissingQuota): ec2/L-1216C47A is not available in us-east-1 because the required number of resources (18) is more than the limit of 5"'
    - {log: installer, line: level=info msg="Install complete!"}
  near miss:
    - log: installer
      line: level=warning msg="Missing permissions to fetch Quotas and therefore will skip checking them"
