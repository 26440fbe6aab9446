title: The cluster cannot reach its update service, so it lists no updates
severity: info
role: risk
summary: >-
  The request for the update graph fails. That is expected in a disconnected cluster with a channel
  set. Otherwise a proxy, a firewall, DNS or an untrusted certificate is in the way. Running
  workloads are not affected.
remedy: >-
  Allow access to the update service, or point spec.upstream at a local one and trust its CA through
  the cluster proxy's trustedCA. Clear the channel if the cluster is meant to have none.
commands:
  - why: Show the state of the update
    run: oc adm upgrade
  - why: Check the proxy's trusted CA
    run: oc get proxy cluster -o jsonpath='{.spec.trustedCA}'
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cincinnati/cincinnati.go
match:
  - {object: ClusterVersion/version, condition: RetrievedUpdates=False, reason: 'RemoteFailed|ResponseFailed|ResponseInvalid|InvalidURI'}
fires:
  timeout:
    - {object: ClusterVersion/version, condition: RetrievedUpdates=False, reason: RemoteFailed, message: 'Unable to retrieve available updates: dial tcp 192.0.2.9:443: i/o timeout'}
quiet:
  no channel:
    - {object: ClusterVersion/version, condition: RetrievedUpdates=False, reason: NoChannel}
