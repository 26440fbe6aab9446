title: Insights cannot reach console.redhat.com to upload its report
severity: warning
role: symptom
summary: >-
  The Insights operator keeps failing to upload. In a disconnected cluster this means that the pull
  secret still holds a cloud.openshift.com entry; elsewhere a proxy, a firewall or DNS is in the
  way. Workloads are not affected.
remedy: >-
  Allow HTTPS to console.redhat.com, or remove the cloud.openshift.com entry from the global pull
  secret to turn reporting off.
commands:
  - why: Read the errors
    run: oc -n openshift-insights logs deployment/insights-operator --tail=100
references:
  - https://github.com/openshift/insights-operator/blob/master/pkg/insights/insightsuploader/insightsuploader.go
match:
  - {object: ClusterOperator/insights, condition: Degraded=True, regex: 'Unable to report: '}
fires:
  blocked:
    - {object: ClusterOperator/insights, condition: Degraded=True, message: &text 'Unable to report: dial tcp 192.0.2.9:443: i/o timeout'}
quiet:
  one failed upload:
    - {object: ClusterOperator/insights, condition: UploadDegraded=True, message: *text}
