title: The S3 store of the image registry answers {code}
severity: critical
role: cause
summary: >-
  The object store refuses the requests of the internal registry with {code}. The bucket is gone, or the
  keys of the registry were rotated or lost their rights. Pushes and pulls fail.
remedy: >-
  Restore the bucket or its policy, or put valid keys into the secret image-registry-private-configuration-user
  or the cloud credentials of the registry.
commands:
  - why: Show the registry configuration
    run: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - why: Read the registry log
    run: oc -n openshift-image-registry logs deployment/image-registry --tail=100
references:
  - https://github.com/openshift/image-registry/blob/main/vendor/github.com/distribution/distribution/v3/registry/storage/driver/s3-aws/s3.go
  - https://github.com/distribution/distribution/issues/2023
  - https://github.com/versity/versitygw/issues/1498
  - https://github.com/mcohen01/amazonica/issues/150
match:
  - log: pod/openshift-image-registry/registry
    regex: 's3aws: (?<code>NoSuchBucket|AccessDenied|InvalidAccessKeyId|SignatureDoesNotMatch)'
    minutes: 3
explains:
  - ClusterOperator/image-registry
fires:
  failing now:
    - log: pod/openshift-image-registry/registry
      line: 'level=error msg="response completed with error" err.code=unknown err.detail="s3aws: NoSuchBucket: request failed"'
      count: 10
quiet:
  a missing blob:
    - log: pod/openshift-image-registry/registry
      line: 'level=error msg="response completed with error" err.code=unknown err.detail="s3aws: NoSuchKey: request failed"'
      count: 10
