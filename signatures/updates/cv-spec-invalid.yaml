title: The ClusterVersion spec is invalid, so the cluster-version operator ignores the change
severity: warning
role: cause
summary: >-
  A field of the ClusterVersion spec failed validation. Most often spec.desiredUpdate names a
  version with no image, and that version is not among the available updates.
remedy: >-
  Correct the field that the message names. For a release outside the update graph, give its image
  by digest.
commands:
  - why: Read the spec
    run: oc get clusterversion version -o jsonpath='{.spec}'
  - why: Withdraw the request
    run: oc adm upgrade --clear
    warning: Cancels the requested update. Use it only while the release has not been accepted.
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/lib/validation/validation.go
match:
  - {object: ClusterVersion/version, condition: Invalid=True}
fires:
  unknown version:
    - {object: ClusterVersion/version, condition: Invalid=True, reason: InvalidClusterVersion, message: 'The cluster version is invalid: spec.desiredUpdate.version: Invalid value: "4.16.99"'}
quiet:
  valid:
    - {object: ClusterVersion/version, condition: Invalid=False}
