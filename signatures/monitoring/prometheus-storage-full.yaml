title: 'The Prometheus data volume is full: no space left on device'
severity: critical
role: cause
summary: >-
  Prometheus cannot write its write-ahead log or blocks under /prometheus. It drops samples or fails to
  start, so alerts and dashboards go blind.
remedy: >-
  Expand the volume, and set retentionSize or a shorter retention in the monitoring configuration so that
  it does not fill again.
commands:
  - why: Read the Prometheus log
    run: oc -n {ns} logs {pod} -c prometheus --tail=60
  - why: Show the claims
    run: oc -n {ns} get persistentvolumeclaims
references:
  - https://github.com/prometheus/prometheus/blob/main/cmd/prometheus/main.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePersistentVolumeFillingUp.md
match:
  - any:
      - failing: Pod
        namespace:
          - openshift-monitoring
          - openshift-user-workload-monitoring
        regex: &regex '/prometheus\S*: (?:no space left on device|disk quota exceeded)'
        bind: {ns: 'self.?metadata.namespace.orValue('''')', pod: self.metadata.name}
      - object: ClusterOperator/monitoring
        condition:
          - Degraded=True
          - Available=False
        regex: *regex
        bind: {ns: '''openshift-monitoring''', pod: '''statefulset/prometheus-k8s'''}
      - log:
          - pod/openshift-monitoring/prometheus
          - pod/openshift-user-workload-monitoring/prometheus
        regex: no space left on device|disk quota exceeded
        minutes: 3
        bind: {ns: self.namespace, pod: self.pod}
explains:
  - ClusterOperator/monitoring
fires:
  at start:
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
                  message: 'level=error err="opening storage failed: open /prometheus/wal/00000042: no space left on device"'
  while running:
    - log: pod/openshift-monitoring/prometheus
      line: 'msg="Scrape commit failed" err="write /prometheus/wal/00000042: no space left on device"'
      count: 10
quiet:
  long ago:
    - log: pod/openshift-monitoring/prometheus
      line: 'write /prometheus/wal/00000042: no space left on device'
      count: 10
      age: 5h
