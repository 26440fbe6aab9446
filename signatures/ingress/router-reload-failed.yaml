title: HAProxy in the routers rejects its new configuration and cannot reload
severity: critical
role: cause
summary: >-
  The router keeps failing to reload HAProxy. It serves the last good configuration, so new routes
  and endpoint changes are ignored, and a restarted router does not come up. One route with a bad
  certificate or annotation is usually enough.
remedy: >-
  Read the ALERT lines after the error to find the route or file, and correct or delete that route.
  Do not restart the routers before that.
commands:
  - why: Read the HAProxy errors
    run: oc -n openshift-ingress logs deployment/router-default -c router --tail=100
references: ['https://github.com/openshift/router/blob/master/pkg/router/template/router.go']
match:
  - any:
      - {log: pod/openshift-ingress/router, regex: error reloading router, minutes: 3}
      - {alert: HAProxyReloadFail}
      - {failing: Pod, namespace: openshift-ingress, regex: error reloading router}
  - log: pod/openshift-ingress/router
    regex: \[ALERT\].*(?:parsing|unable to load|inconsistencies)
    optional: true
  - {not: {log: pod/openshift-ingress/router, regex: cannot bind socket}}
explains: [ClusterOperator/ingress]
fires:
  persistent:
    - log: pod/openshift-ingress/router
      line: 'E0115 11:59:00.000000 1 limiter.go:165] error reloading router: exit status 1'
      count: 10
  alert:
    - {alert: HAProxyReloadFail}
quiet:
  once:
    - log: pod/openshift-ingress/router
      line: 'E0115 11:59:00.000000 1 limiter.go:165] error reloading router: exit status 1'
