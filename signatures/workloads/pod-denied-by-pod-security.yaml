title: Pod Security admission at level {level} rejects pods in {namespace}
severity: critical
role: cause
summary: >-
  The namespace enforces the {level} Pod Security profile, and the pods of {kind} {name} violate it, so
  none is created.
remedy: >-
  Set the securityContext fields that the message lists, or give the namespace a pod-security.kubernetes.io/enforce
  label that fits the workload.
commands:
  - why: Read the refusals
    run: oc get events -A --field-selector reason=FailedCreate
references:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/pod-security-admission/admission/admission.go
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
        regex: &regex 'forbidden: violates PodSecurity \\?"(?<level>\w+)'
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
      message: 'pods "web-7d9c-" is forbidden: violates PodSecurity "restricted:latest": privileged'
      with: {spec: {replicas: 2}}
    - object: Deployment.apps/web
      namespace: shop
      condition: Available=False
  repeated events:
    - event: FailedCreate
      about: DaemonSet/agent
      namespace: shop
      message: &message 'Error creating: pods "web-7d9c-" is forbidden: violates PodSecurity "restricted:latest": privileged'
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
