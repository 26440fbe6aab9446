title: ResourceQuota {quota} is used up and blocks new pods
severity: critical
role: cause
summary: >-
  {kind} {name} cannot create pods or claims because they would exceed the quota {quota}. A rolling update
  needs room for the extra pod too.
remedy: >-
  Raise the quota, or free it by removing workloads or lowering requests. Platform namespaces should have
  no quota.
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
        regex: 'exceeded quota: (?<quota>[\w.-]+)'
      - event: FailedCreate
        regex: 'exceeded quota: (?<quota>[\w.-]+)'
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
      message: 'pods "web-7d9c-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=10, limited: pods=10'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=10, limited: pods=10'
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
