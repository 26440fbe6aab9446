title: A LimitRange rejects pods in {namespace}
severity: critical
role: cause
summary: >-
  The requests or limits of {kind} {name} fall outside a LimitRange in its namespace: {rule}.
remedy: >-
  Fit the resources of the workload to the range, or widen or remove the LimitRange.
commands:
  - why: Show the ranges
    run: oc get limitranges -A -o yaml
  - why: Read the refusals
    run: oc get events -A --field-selector reason=FailedCreate
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/limitranger/admission.go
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
        regex: &regex (?<rule>(?:minimum|maximum) \S+ usage per (?:Container|Pod) is \w+)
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
      message: 'pods "web-7d9c-" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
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
