title: ServiceAccount {account} does not exist, so its pods cannot be created
severity: critical
role: cause
summary: >-
  The pods of {kind} {name} run as {account}, which was deleted or never created.
remedy: >-
  Create the service account with its role bindings, or correct serviceAccountName.
commands:
  - why: Read the refusals
    run: oc get events -A --field-selector reason=FailedCreate
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/serviceaccount/admission.go
match:
  - any:
      - failing:
          - Deployment
          - ReplicaSet
          - StatefulSet
          - DaemonSet
          - Job
          - ReplicationController
          - DeploymentConfig
          - ClusterServiceVersion
          - ClusterOperator
          - ClusterVersion
        regex: &regex 'error looking up service account (?<account>[\w./-]+): serviceaccount \S+ not found'
      - event: FailedCreate
        regex: *regex
        where: >-
          !(objects['ReplicaSet'] + objects['StatefulSet'] + objects['DaemonSet']).exists(o, o.metadata.name
          == self.?involvedObject.name.orValue('') && o.?status.currentNumberScheduled.orValue(o.?status.replicas.orValue(0))
          >= o.?status.desiredNumberScheduled.orValue(o.?spec.replicas.orValue(1)))
        within: 10m
        at_least: 10
fires:
  a Deployment:
    - object: Deployment.apps/web
      namespace: shop
      condition: ReplicaFailure=True
      reason: FailedCreate
      message: 'pods "web-7d9c-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
      count: 12
quiet:
  its pods exist now:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: *message
      count: 12
    - object: DaemonSet.apps/agent
      namespace: shop
      with:
        status:
          desiredNumberScheduled: 3
          currentNumberScheduled: 3
          numberReady: 3
          numberAvailable: 3
          updatedNumberScheduled: 3
