title: ResourceQuota {quota} rejects pods that do not set {fields}
severity: critical
role: cause
summary: >-
  The quota {quota} counts {fields}, so every container must declare it. The pods of {kind} {name} do
  not, and are not created.
remedy: >-
  Set the values in the workload, add a LimitRange with defaults, or remove the quota from a platform
  namespace.
commands:
  - why: Show the quotas
    run: oc get resourcequotas,clusterresourcequotas -A
  - why: Read the refusals
    run: oc get events -A --field-selector reason=FailedCreate
references:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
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
        regex: &regex 'failed quota: (?<quota>[\w.-]+): must specify (?<fields>[\w.,-]+)'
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
      message: 'pods "web-7d9c-" is forbidden: failed quota: compute: must specify limits.memory for: app'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: failed quota: compute: must specify limits.memory for: app'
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
