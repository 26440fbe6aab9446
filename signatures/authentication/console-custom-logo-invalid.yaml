title: The custom logo of the console points at a missing ConfigMap or key
severity: warning
role: cause
summary: >-
  spec.customization of the Console operator resource names a logo file that cannot be read from
  openshift-config. The operator stays Degraded and stops rolling out the console.
remedy: >-
  Create the ConfigMap with the named key, or remove the logo setting.
commands:
  - why: Read the customization
    run: oc get console.operator.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/console-operator/blob/main/pkg/console/operator/sync_v400.go
match:
  - failing: [ClusterOperator/console, Console.operator.openshift.io]
    regex: CustomLogoSync.*(?:not found|no image provided|have not been set)
at_fault: Console/cluster
explains: [ClusterOperator/console]
fires:
  empty:
    - object: ClusterOperator/console
      condition: Degraded=True
      message: 'CustomLogoSyncDegraded: custom logo file exists but no image provided'
quiet:
  API outage:
    - object: ClusterOperator/console
      condition: Degraded=True
      message: 'CustomLogoSyncDegraded: connection refused'
