title: The claim of the image registry has an access mode that does not fit its replicas or rollout
severity: critical
role: cause
summary: >-
  The registry operator refuses its PersistentVolumeClaim. A ReadWriteOnce volume works only with one
  replica and the Recreate rollout strategy; anything else needs ReadWriteMany.
remedy: >-
  Move the registry to ReadWriteMany or object storage, or run one replica with the Recreate strategy.
commands:
  - why: Show the registry configuration
    run: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - why: Run a single replica
    run: oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p '{"spec":{"replicas":1,"rolloutStrategy":"Recreate"}}'
    warning: The registry is then down during each rollout and node drain.
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/pvc/pvc.go
match:
  - object:
      - ClusterOperator/image-registry
      - Config.imageregistry.operator.openshift.io
    condition:
      - '*Degraded=True'
      - Progressing=True
      - Available=False
    regex: cannot use ReadWriteOnce access mode|does not contain the necessary access modes
at_fault: Config/cluster
explains:
  - ClusterOperator/image-registry
  - Config/cluster
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Progressing=True
      message: 'Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy'
quiet:
  the registry is ready:
    - object: ClusterOperator/image-registry
      condition: Available=True
      message: The registry is ready
