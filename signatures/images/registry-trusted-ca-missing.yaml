title: Config map {map}, named as additionalTrustedCA for images, does not exist
severity: critical
role: cause
summary: >-
  The Image config refers to the CA bundle openshift-config/{map}, which the registry operator cannot
  find. It stops updating the registry certificates on the nodes and reports Degraded.
remedy: >-
  Create the config map in openshift-config, or remove spec.additionalTrustedCA from the Image config.
commands:
  - why: Show the cluster registry settings
    run: oc get image.config.openshift.io cluster -o yaml
  - why: Look for the config map
    run: oc -n openshift-config get configmap {map}
references:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/resource/caconfig.go
match:
  - object:
      - ClusterOperator/image-registry
      - Config.imageregistry.operator.openshift.io
    condition:
      - '*Degraded=True'
      - Progressing=True
      - Available=False
    regex: 'image-registry-certificates: configmaps? "(?<map>[^"]+)" not found'
    where: '![''serviceca'', ''cloud-provider-config''].exists(n, n == vars.map)'
at_fault: Image/cluster
explains:
  - ClusterOperator/image-registry
  - Config/cluster
fires:
  failing now:
    - object: ClusterOperator/image-registry
      condition: Degraded=True
      message: 'ImageRegistryCertificatesControllerDegraded: failed to update object *v1.ConfigMap: image-registry-certificates: configmap "registry-cas" not found'
quiet:
  the registry is ready:
    - object: ClusterOperator/image-registry
      condition: Available=True
      message: The registry is ready
