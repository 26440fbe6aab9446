title: Authentication waits for a kube-apiserver rollout that publishes the OAuth metadata
severity: warning
role: symptom
summary: >-
  At least one kube-apiserver does not serve the current /.well-known/oauth-authorization-server
  document. It appears with a new kube-apiserver revision, so the fault is in that rollout, not in
  the OAuth server.
remedy: >-
  Find the control plane node that is behind on its revision, and why.
commands:
  - {why: Read the full message, run: oc describe clusteroperator kube-apiserver}
references:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/readiness/wellknown_ready_controller.go
match:
  - failing: [ClusterOperator/authentication, Authentication.operator.openshift.io]
    regex: kube-apiserver oauth endpoint .* is not yet served|endpoint returns different oauth metadata
fires:
  waiting:
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'WellKnownAvailable: kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server is not yet served and authentication operator keeps waiting'
quiet:
  healthy:
    - {object: ClusterOperator/authentication, condition: Degraded=False}
