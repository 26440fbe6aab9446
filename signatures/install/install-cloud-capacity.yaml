title: 'The install fails: the zone has no capacity for the instance type'
severity: critical
role: cause
summary: 'The cloud could not start the bootstrap or control-plane instances: {error}.'
remedy: >-
  Choose other zones or instance types in install-config.yaml. Destroy the partial cluster and
  install again.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
  - why: Remove what was created, before trying again
    run: openshift-install destroy cluster --dir .
    warning: Deletes every cloud resource of this cluster.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/red-hat-storage/ocs-ci/issues/9263
  - https://github.com/Azure/azure-cli/issues/2401
  - https://github.com/Azure-Samples/azuresandbox/issues/70
  - https://github.com/cirruslabs/cirrus-ci-docs/issues/131
  - https://github.com/cloudify-cosmo/cloudify-openstack-plugin/issues/283
match:
  - log: installer
    regex: '(?<error>InsufficientInstanceCapacity|do not have sufficient \S+ capacity|SkuNotAvailable|(?:Zonal)?AllocationFailed|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available|No valid host was found|not supported in your requested Availability Zone)'
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=error msg="Error: creating EC2 Instance: InsufficientInstanceCapacity"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=error msg="Error: creating EC2 Instance: InsufficientInstanceCapacity"'
    - {log: installer, line: level=info msg="Install complete!"}
