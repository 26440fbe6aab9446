title: Operator {name} needs a newer Kubernetes version than the cluster runs
severity: critical
role: cause
summary: >-
  The minKubeVersion of the CSV is above the version of the API server, so it stays Pending. The catalog
  is meant for a later OpenShift release.
remedy: >-
  Use a channel or catalog that matches the cluster version, or update the cluster first.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/requirements.go
match:
  - object: ClusterServiceVersion
    field: status.requirementStatus[].message
    regex: CSV version requirement not met
    where: self.?status.reason.orValue('') != 'Copied'
fires:
  failing now:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: &message one or more requirements couldn't be found
          requirementStatus:
            - kind: ServiceAccount
              name: widgets
              status: PresentNotSatisfied
              message: 'CSV version requirement not met: minKubeVersion (1.31.0) > server version (1.29.5)'
quiet:
  met:
    - object: ClusterServiceVersion.operators.coreos.com/widgets.v2.0.0
      namespace: shop
      with:
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: *message
          requirementStatus:
            - kind: ServiceAccount
              name: widgets
              status: PresentNotSatisfied
              message: CSV minKubeVersion (1.25.0) less than server version (1.29.5)
