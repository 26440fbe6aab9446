title: Feature set {set} is enabled, which rules out minor updates for good
severity: info
role: risk
summary: >-
  The cluster FeatureGate selects {set}. That turns on unfinished features, cannot be undone, and
  makes the cluster refuse every minor update.
remedy: >-
  Keep this cluster for testing. To get a cluster that can be updated, install a new one and move
  the workloads.
commands:
  - why: Show the feature set
    run: oc get featuregate cluster -o jsonpath='{.spec}'
references:
  - https://github.com/openshift/api/blob/master/config/v1/types_feature.go
match:
  - {object: FeatureGate.config.openshift.io/cluster, field: spec.featureSet, regex: '^(?<set>\w+NoUpgrade)$'}
fires:
  preview:
    - {object: FeatureGate.config.openshift.io/cluster, with: {spec: {featureSet: TechPreviewNoUpgrade}}}
quiet:
  default:
    - {object: FeatureGate.config.openshift.io/cluster, with: {spec: {featureSet: ''}}}
