title: The storage volume of the image registry is full
severity: critical
role: cause
summary: >-
  The internal registry cannot write layers: no space is left on its volume. Pushes and builds fail with
  HTTP 500.
remedy: >-
  Expand the volume, or prune old images and check that the image pruner runs.
commands:
  - why: Check the free space
    run: oc -n openshift-image-registry exec deployment/image-registry -- df -h /registry
  - why: See what pruning would remove
    run: oc adm prune images
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-image-registry-operator/ImageRegistryStorageFull.md
match:
  - any:
      - alert: ImageRegistryStorageFull
      - log: pod/openshift-image-registry/registry
        regex: no space left on device|disk quota exceeded
        minutes: 2
explains:
  - ClusterOperator/image-registry
fires:
  alert:
    - alert: ImageRegistryStorageFull
      with: {severity: warning}
  log:
    - log: pod/openshift-image-registry/registry
      line: &line 'level=error msg="response completed with error" err.code=unknown err.detail="filesystem: mkdir /registry/docker: no space left on device"'
      count: 10
quiet:
  long ago:
    - log: pod/openshift-image-registry/registry
      line: *line
      count: 10
      age: 3h
