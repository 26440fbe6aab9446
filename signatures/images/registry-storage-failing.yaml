title: The image registry operator cannot create or reach its storage backend
severity: critical
role: cause
summary: >-
  The operator cannot set up the bucket, container or claim in spec.storage: {error}
remedy: >-
  Correct the storage name, region and endpoint, and give the registry credentials the right to use it.
  If the storage was deleted, restore it, or clear its name so that the operator makes a new, empty one.
commands:
  - why: Show the registry configuration
    run: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  - why: Read the operator log
    run: oc -n openshift-image-registry logs deployment/cluster-image-registry-operator --tail=100
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/resource/generator.go
match:
  - object:
      - ClusterOperator/image-registry
      - Config.imageregistry.operator.openshift.io
    condition:
      - '*Degraded=True'
      - Progressing=True
      - Available=False
    regex: 'unable to sync storage configuration: (?<error>.{1,200})'
    where: >-
      !['exactly one storage', 'access mode', 'not configured', 'dial tcp', 'proxyconnect', 'x509:', 'installer-cloud-credentials',
      'InvalidClientTokenId', 'InvalidAccessKeyId', 'AADSTS', 'invalid_grant', 'has been modified'].exists(s,
      vars.error.contains(s))
at_fault: Config/cluster
explains:
  - ClusterOperator/image-registry
  - Config/cluster
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Progressing=True
      message: 'Unable to apply resources: unable to sync storage configuration: AccessDenied: Access Denied'
quiet:
  the network is at fault:
    - object: ClusterOperator/image-registry
      condition: Progressing=True
      message: 'Unable to apply resources: unable to sync storage configuration: dial tcp 192.0.2.9:443: i/o timeout'
