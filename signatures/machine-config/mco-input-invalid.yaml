title: The machine config operator cannot use a cluster secret or config map
severity: critical
role: cause
summary: >-
  The operator stops syncing with: {error}. The global pull secret, a trusted CA bundle or the cloud
  provider config is missing or malformed, so it cannot render configuration for any pool.
remedy: >-
  Restore the object that the message names in openshift-config. The pull secret must be valid JSON
  of type kubernetes.io/dockerconfigjson, and a bundle must be PEM.
commands:
  - {why: List the inputs, run: 'oc get secrets,configmaps -n openshift-config'}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/sync.go
match:
  - failing: ClusterOperator/machine-config
    regex: '(?<error>(?:configmap \S+ doesn''t have a valid PEM bundle|\S+ configmap (?:is required on platform|must have the)|expected secret type|failed to merge global pull secret|fetching cluster pull secret: secret).{0,120})'
explains: [ClusterOperator/machine-config]
fires:
  bad bundle:
    - object: ClusterOperator/machine-config
      condition: Degraded=True
      message: "Failed to resync 4.16.0 because: configmap openshift-config/user-ca-bundle doesn't have a valid PEM bundle"
quiet:
  waiting on a pool:
    - object: ClusterOperator/machine-config
      condition: Degraded=True
      message: MachineConfigPool master is not ready, retrying.
