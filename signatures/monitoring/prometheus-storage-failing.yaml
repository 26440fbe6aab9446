title: 'The Prometheus TSDB is corrupt: opening storage failed'
severity: critical
role: cause
summary: >-
  Prometheus cannot open its database because a block, head chunk or write-ahead log segment is damaged:
  {error}. This follows an unclean shutdown, a full disk or storage on NFS.
remedy: >-
  Move the damaged block or the wal and chunks_head directories out of the volume, or recreate the claim
  of this replica. Its history for that period is lost; the other replica keeps its own.
commands:
  - why: Read the Prometheus log
    run: oc -n {ns} logs {pod} -c prometheus --tail=60
references:
  - https://github.com/prometheus/prometheus/blob/main/cmd/prometheus/main.go
  - https://github.com/prometheus/prometheus/blob/main/tsdb/chunks/head_chunks.go
match:
  - any:
      - failing: Pod
        namespace:
          - openshift-monitoring
          - openshift-user-workload-monitoring
        regex: &regex 'opening storage failed: (?<error>[^"]{1,200})'
        bind: {ns: 'self.?metadata.namespace.orValue('''')', pod: self.metadata.name}
        where: &where >-
          !['no space left', 'quota exceeded', 'permission denied', 'read-only file', 'lock DB'].exists(s,
          vars.error.contains(s))
      - object: ClusterOperator/monitoring
        condition:
          - Degraded=True
          - Available=False
        regex: *regex
        bind: {ns: '''openshift-monitoring''', pod: '''statefulset/prometheus-k8s'''}
        where: *where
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
                  message: 'level=error err="opening storage failed: get segment range: segments are not sequential"'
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
