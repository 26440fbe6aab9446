title: A custom SCC with readOnlyRootFilesystem stops the version pod from unpacking the release
severity: critical
role: cause
summary: >-
  The version-* pod that unpacks the release was admitted under a SecurityContextConstraints that
  forces a read-only root filesystem, so it cannot move the manifests and the update never starts.
  Security and storage add-ons often bring such an SCC.
remedy: >-
  Read the openshift.io/scc annotation of the pod. Remove the priority of that SCC or let it allow a
  writable root filesystem, then request the update again.
commands:
  - why: See which SCC the pod got
    run: oc -n openshift-cluster-version describe pod {name}
  - why: Compare priorities and READONLYROOTFS
    run: oc get scc
references:
  - https://github.com/openshift/cluster-version-operator/pull/807
  - https://github.com/okd-project/okd/issues/1680
match:
  - failing: Pod/version-*
    namespace: openshift-cluster-version
    regex: 'cannot remove .*manifests.*Read-only file system'
explains: [ClusterVersion/version, Job/openshift-cluster-version/version-*]
fires:
  cannot move:
    - &pod
      object: Pod/version-4.10.20-abcde
      namespace: openshift-cluster-version
      with: {status: {containerStatuses: [{name: payload, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}}
    - {log: pod/openshift-cluster-version/payload, pod: version-4.10.20-abcde, line: "mv: cannot remove '/manifests/0000_00_namespace.yaml': Read-only file system"}
quiet:
  another failure:
    - *pod
