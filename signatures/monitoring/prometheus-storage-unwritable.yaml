title: Prometheus may not write to its data volume
severity: critical
role: cause
summary: >-
  Prometheus exits at start because /prometheus is read-only or denies it permission. Typically the volume
  is NFS or a host path that ignores the fsGroup of the pod.
remedy: >-
  Use block storage, or make the directory writable for the user and group of the Prometheus pod.
commands:
  - why: Read the Prometheus log
    run: oc -n {ns} logs {pod} -c prometheus --tail=60
references:
  - https://github.com/prometheus/prometheus/blob/main/promql/query_logger.go
match:
  - any:
      - failing: Pod
        namespace:
          - openshift-monitoring
          - openshift-user-workload-monitoring
        regex: &regex '/prometheus\S*: (?:permission denied|read-only file system)'
        bind: {ns: 'self.?metadata.namespace.orValue('''')', pod: self.metadata.name}
      - object: ClusterOperator/monitoring
        condition:
          - Degraded=True
          - Available=False
        regex: *regex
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
                  message: 'level=error msg="Error opening query log file" err="open /prometheus/queries.active: permission denied"'
quiet:
  full:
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
                  message: 'level=error err="opening storage failed: open /prometheus/wal/1: no space left on device"'
