title: 'The image registry has more than one storage type configured: {types}'
severity: critical
role: cause
summary: >-
  spec.storage of the registry config holds several backends ({types}), and the operator accepts exactly
  one. A merge patch adds a new backend without removing the old one.
remedy: >-
  Remove every backend but the one that holds the images from spec.storage.
commands:
  - why: Show the registry configuration
    run: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/storage.go
  - https://github.com/openshift/hypershift/pull/187
match:
  - object:
      - ClusterOperator/image-registry
      - Config.imageregistry.operator.openshift.io
    condition:
      - '*Degraded=True'
      - Progressing=True
      - Available=False
    regex: exactly one storage type should be configured.*\[(?<types>[^\]]+)\]
at_fault: Config/cluster
explains:
  - ClusterOperator/image-registry
  - Config/cluster
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Progressing=True
      message: 'Unable to apply resources: unable to sync storage configuration: exactly one storage type should be configured at the same time, got 2: [EmptyDir PVC]'
quiet:
  the registry is ready:
    - object: ClusterOperator/image-registry
      condition: Available=True
      message: The registry is ready
