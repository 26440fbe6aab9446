title: A node selector in {namespace} conflicts with the default node selector of the project
severity: critical
role: cause
summary: >-
  The pods of {kind} {name} set a node label to one value, and the project or cluster default sets it
  to another, so they are rejected.
remedy: >-
  Make the selectors agree, or set the annotation openshift.io/node-selector of the namespace to an empty
  string.
commands:
  - why: Read the refusals
    run: oc get events -A --field-selector reason=FailedCreate
  - why: Show the cluster default selector
    run: oc get scheduler cluster -o yaml
references:
  - https://github.com/openshift/kubernetes/blob/master/openshift-kube-apiserver/admission/scheduler/nodeenv/admission.go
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
        regex: &regex pod node label selector conflicts with its project node label selector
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
      message: 'pods "web-7d9c-" is forbidden: pod node label selector conflicts with its project node label selector'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: pod node label selector conflicts with its project node label selector'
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
