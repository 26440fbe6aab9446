title: The current update was forced past its safety checks
severity: info
role: risk
summary: >-
  spec.desiredUpdate.force is set, so the release signature and the preconditions, such as
  Upgradeable=False, were not enforced. A problem that those checks would have caught may be behind
  later failures.
remedy: >-
  Read acceptedRisks in the history to see what was skipped, and deal with each item. Request later
  updates without force.
commands:
  - why: See what was skipped
    run: oc get clusterversion version -o jsonpath='{.status.history[0].acceptedRisks}'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/precondition/precondition.go
match:
  - {object: ClusterVersion/version, field: spec.desiredUpdate.force, where: 'self.spec.desiredUpdate.force == true'}
  - {object: ClusterVersion/version, field: 'status.history[].acceptedRisks', regex: 'Forced through', optional: true}
fires:
  forced:
    - {object: ClusterVersion/version, with: {spec: {desiredUpdate: {force: true}}}}
quiet:
  not forced:
    - {object: ClusterVersion/version, with: {spec: {desiredUpdate: {force: false}}}}
