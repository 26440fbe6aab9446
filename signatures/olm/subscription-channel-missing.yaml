title: Subscription {sub} asks for channel {channel}, which package {package} does not have
severity: critical
role: cause
summary: >-
  The catalog has no operators in channel {channel} of {package}. The channel is misspelled, or was dropped
  when the catalog moved on with a cluster update or a new mirror. Nothing else in {namespace} resolves
  until this is fixed.
remedy: >-
  Set spec.channel of the Subscription to a channel that the catalog offers.
commands:
  - why: List the channels
    run: oc -n {namespace} get packagemanifest {package} -o 'jsonpath={.status.channels[*].name}'
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    regex: no operators found in channel (?<channel>\S+) of package (?<package>\S+) in the catalog referenced by subscription (?<sub>[\w.-]+)
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: no operators found in channel old of package widgets in the catalog referenced by subscription widgets, subscription widgets exists'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
