title: The operator in {namespace} ships a {resource} of {api}, which Kubernetes {kubernetes} removed
severity: critical
role: cause
summary: >-
  The bundle holds a manifest of {api}. Kubernetes {kubernetes} and later do not serve that API, so the
  InstallPlan fails and the ClusterServiceVersion stays Pending. This concerns the add-on only, not the platform's own components.
remedy: Install a version of the operator whose manifests use the current API. No setting of the cluster brings the old one back.
commands:
  - {why: See the channel in use, run: 'oc get subscriptions.operators.coreos.com,installplans,clusterserviceversions -n {namespace}'}
  - {why: See what the catalogs offer, run: 'oc get packagemanifests -n openshift-marketplace'}
references: ['https://bugzilla.redhat.com/show_bug.cgi?id=1995190', 'https://kubernetes.io/docs/reference/using-api/deprecation-guide/']
match:
  - failing: [Subscription, InstallPlan]
    regex: 'GroupVersionKind (?<api>[\w.]+/v\d+beta\d), Kind=(?<resource>\w+) not found on the cluster'
  - object: ClusterVersion
    field: status.desired.version
    where: vars.api.split('/')[0] in ['extensions', 'batch', 'policy', 'autoscaling'] || vars.api.split('/')[0].endsWith('.k8s.io')
    bind:
      kubernetes: >-
        '1.' + string({'batch/v1beta1': 25, 'policy/v1beta1': 25, 'discovery.k8s.io/v1beta1': 25, 'events.k8s.io/v1beta1': 25,
        'node.k8s.io/v1beta1': 25, 'autoscaling/v2beta1': 25, 'autoscaling/v2beta2': 26, 'flowcontrol.apiserver.k8s.io/v1beta1': 26,
        'flowcontrol.apiserver.k8s.io/v1beta2': 29, 'flowcontrol.apiserver.k8s.io/v1beta3': 32}[?vars.api].orValue(22))
explains: ['Subscription/{namespace}/{name}', 'InstallPlan/{namespace}/*']
fires:
  old budget:
    - object: Subscription/widgets
      namespace: shop
      condition: InstallPlanFailed=True
      message: 'api-server resource not found installing PodDisruptionBudget widgets: GroupVersionKind policy/v1beta1, Kind=PodDisruptionBudget not found on the cluster.'
quiet:
  another operator's resource is missing:
    - object: Subscription/widgets
      namespace: shop
      condition: InstallPlanFailed=True
      message: 'api-server resource not found installing Gadget g: GroupVersionKind example.com/v1beta1, Kind=Gadget not found on the cluster.'
