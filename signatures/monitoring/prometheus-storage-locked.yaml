title: The Prometheus data directory is locked by another process
severity: critical
role: cause
summary: >-
  Prometheus cannot lock /prometheus. Both replicas share one directory, or an NFS server still holds
  the lock of an earlier pod.
remedy: >-
  Give each replica its own block volume. Remove a stale lock only when no Prometheus uses the directory.
commands:
  - why: Read the Prometheus log
    run: oc -n {ns} logs {pod} -c prometheus --tail=60
references:
  - https://github.com/prometheus/prometheus/blob/main/tsdb/tsdbutil/dir_locker.go
match:
  - any:
      - failing: Pod
        namespace:
          - openshift-monitoring
          - openshift-user-workload-monitoring
        regex: lock DB directory
        bind: {ns: 'self.?metadata.namespace.orValue('''')', pod: self.metadata.name}
      - object: ClusterOperator/monitoring
        condition:
          - Degraded=True
          - Available=False
        regex: lock DB directory
        bind: {ns: '''openshift-monitoring''', pod: '''statefulset/prometheus-k8s'''}
explains:
  - ClusterOperator/monitoring
fires:
  failing now:
    - object: Pod/prometheus-k8s-0
      namespace: openshift-monitoring
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: prometheus
              ready: false
              restartCount: 9
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: 'level=error err="opening storage failed: lock DB directory: resource temporarily unavailable"'
quiet:
  another error:
    - object: Pod/prometheus-k8s-0
      namespace: openshift-monitoring
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: prometheus
              ready: false
              restartCount: 9
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: 'level=error err="opening storage failed: segments are not sequential"'
