title: 'The image registry cannot write to its volume: permission denied or read-only'
severity: critical
role: cause
summary: >-
  The registry may not write under /registry, so pushes and builds fail with HTTP 500. Typically an NFS
  export is not writable for the user ID of the registry, or the file system was remounted read-only after
  errors.
remedy: >-
  Make the export writable for the UID and fsGroup of the registry pod, or repair the file system and
  restart the pod.
commands:
  - why: Check owner and mode
    run: oc -n openshift-image-registry exec deployment/image-registry -- ls -ldn /registry
  - why: Read the registry log
    run: oc -n openshift-image-registry logs deployment/image-registry --tail=100
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageReadOnly.md
  - https://github.com/debianmaster/openshift-examples/issues/49
match:
  - any:
      - alert: ImageRegistryStorageReadOnly
      - log: pod/openshift-image-registry/registry
        regex: '/registry\S*: (?:permission denied|read-only file system)'
        minutes: 2
explains:
  - ClusterOperator/image-registry
fires:
  failing now:
    - log: pod/openshift-image-registry/registry
      line: &line 'level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: permission denied"'
      count: 10
quiet:
  long ago:
    - log: pod/openshift-image-registry/registry
      line: *line
      count: 10
      age: 3h
