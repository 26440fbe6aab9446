title: The priority or runtime class {class} does not exist, so pods that name it are rejected
severity: critical
role: cause
summary: >-
  The pods of {kind} {name} refer to a PriorityClass or RuntimeClass {class} that the cluster does not
  have.
remedy: >-
  Create the class, or remove the reference from the workload.
commands:
  - why: List the classes
    run: oc get priorityclasses,runtimeclasses
references:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/priority/admission.go
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/runtimeclass/admission.go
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
        regex: &regex '(?:no PriorityClass with name |pod rejected: RuntimeClass \\?")(?<class>[\w.-]+)'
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
      message: 'pods "web-7d9c-" is forbidden: no PriorityClass with name gold was found'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: no PriorityClass with name gold was found'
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
