title: 'Insights cannot upload: the cloud.openshift.com token in the pull secret is refused'
severity: warning
role: cause
summary: >-
  Red Hat's service rejects the token that the Insights operator takes from the global pull secret.
  It has expired or belongs to a closed account. Only remote health reporting is affected, but a
  Degraded operator can hold up an update.
remedy: >-
  Download a current pull secret and replace the cloud.openshift.com entry in the global pull
  secret, or remove the entry to opt out of reporting.
commands:
  - why: Read the condition
    run: oc describe clusteroperator insights
references:
  - https://github.com/openshift/insights-operator/blob/master/pkg/insights/insightsclient/requests.go
match:
  - {object: ClusterOperator/insights, condition: [Degraded=True, UploadDegraded=True], regex: 'account is not enabled for remote support'}
at_fault: Secret/openshift-config/pull-secret
fires:
  expired:
    - {object: ClusterOperator/insights, condition: Degraded=True, message: 'Reporting was not allowed: your Red Hat account is not enabled for remote support or your token has expired'}
quiet:
  network:
    - {object: ClusterOperator/insights, condition: Degraded=True, message: 'Unable to report: dial tcp 192.0.2.9:443: i/o timeout'}
