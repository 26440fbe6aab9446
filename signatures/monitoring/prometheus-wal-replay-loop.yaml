title: Prometheus is killed before it finishes replaying its write-ahead log
severity: critical
role: cause
summary: >-
  The WAL of {pod} is too large to replay within its memory or its startup probe, so Prometheus is killed
  and starts over each time. A surge of series is the usual origin.
remedy: >-
  Give Prometheus more memory for one start, or remove the wal directory and lose the last hours of samples.
  Then find and drop the metrics with too many series.
commands:
  - why: Read the Prometheus log
    run: oc -n {ns} logs {pod} -c prometheus --tail=60
references:
  - https://github.com/prometheus/prometheus/blob/main/tsdb/head.go
match:
  - failing: Pod/prometheus-*
    namespace:
      - openshift-monitoring
      - openshift-user-workload-monitoring
    where: >-
      self.?status.containerStatuses.orValue([]).exists(c, c.name == 'prometheus' && !c.?ready.orValue(false)
      && c.?restartCount.orValue(0) >= 3 && c.?lastState.terminated.exitCode.orValue(0) == 137)
    bind: {ns: 'self.?metadata.namespace.orValue('''')', pod: self.metadata.name}
  - log:
      - pod/openshift-monitoring/prometheus
      - pod/openshift-user-workload-monitoring/prometheus
    regex: Replaying WAL, this may take a while
    within: 30m
    bind: {pod: self.pod}
  - not:
      log:
        - pod/openshift-monitoring/prometheus
        - pod/openshift-user-workload-monitoring/prometheus
      regex: WAL replay completed
      within: 30m
      where: self.pod == vars.pod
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
              restartCount: 6
              lastState:
                terminated:
                  exitCode: 137
                  reason: Error
    - log: pod/openshift-monitoring/prometheus
      line: &line msg="Replaying WAL, this may take a while"
      count: 1
      pod: prometheus-k8s-0
    - event: Unhealthy
      about: Pod/prometheus-k8s-0
      namespace: openshift-monitoring
      message: 'Startup probe failed: HTTP 503'
      count: 12
quiet:
  a first start:
    - object: Pod/prometheus-k8s-0
      namespace: openshift-monitoring
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: prometheus
              ready: false
              restartCount: 0
              lastState: {}
    - log: pod/openshift-monitoring/prometheus
      line: *line
      count: 1
      pod: prometheus-k8s-0
    - event: Unhealthy
      about: Pod/prometheus-k8s-0
      namespace: openshift-monitoring
      message: 'Startup probe failed: HTTP 503'
      count: 12
