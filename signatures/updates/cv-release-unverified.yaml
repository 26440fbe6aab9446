title: 'The update cannot start: the signature of the release image cannot be verified'
severity: critical
role: cause
summary: >-
  The cluster-version operator found no trusted signature for the requested release image and
  refuses to load it. Either the signature stores are out of reach, as in a disconnected cluster
  without the signature ConfigMap, or the image is unsigned or named by tag instead of digest.
remedy: >-
  Request the release by digest. In a disconnected cluster, apply the signature ConfigMap that
  mirroring produced; otherwise allow access to the signature stores through the proxy or firewall.
  Forcing the update also skips every other safety check.
commands:
  - why: Show the state of the update
    run: oc adm upgrade
  - why: List the signatures stored in the cluster
    run: oc -n openshift-config-managed get configmap -l release.openshift.io/verification-signatures
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/updatepayload.go
  - https://github.com/openshift/library-go/blob/master/pkg/verify/verify.go
match:
  - object: ClusterVersion/version
    condition: [ReleaseAccepted=False, Failing=True]
    regex: 'The update cannot be verified|the image may not be safe to use'
fires:
  no signature:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=False, reason: RetrievePayload, message: 'Retrieving payload failed version="4.16.9" failure=The update cannot be verified: unable to verify sha256:0a1b against keyrings: verifier-public-key-redhat'}
quiet:
  forced through:
    - {object: ClusterVersion/version, condition: ReleaseAccepted=True, message: 'The update cannot be verified, but continuing anyway because the update was forced'}
