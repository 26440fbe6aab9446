title: 'The update cannot start: the release image could not be downloaded and unpacked'
severity: critical
role: symptom
summary: >-
  The cluster-version operator unpacks a release with a version-* pod on a control-plane node, and
  that pod did not finish. Usually the release image cannot be pulled: it is not mirrored, the pull
  secret is refused, or the registry is out of reach.
remedy: >-
  Find out why the version-* pod fails, and check that a control-plane node can pull the release
  image by its digest. The operator retries by itself.
commands:
  - why: Find the pod and its errors
    run: oc -n openshift-cluster-version get pods,events
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/updatepayload.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'Unable to download and prepare the update|could not download the update'
  - {failing: Pod/version-*, namespace: openshift-cluster-version, optional: true}
fires:
  deadline:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, message: 'Retrieving payload failed version="4.16.9" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded"'}
quiet:
  loaded:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=True, message: 'Payload loaded version="4.16.9"'}
