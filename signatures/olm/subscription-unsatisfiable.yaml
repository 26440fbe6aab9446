title: 'Subscriptions in {namespace} conflict: constraints not satisfiable'
severity: critical
role: cause
summary: >-
  OLM finds no set of operators that satisfies all Subscriptions in {namespace}. Typically two Subscriptions
  name one package, two operators provide the same API, or the channel has no update path from the installed
  version. All installs and updates in the namespace wait.
remedy: >-
  Read the constraints in the message, and remove the duplicate Subscription or choose a channel that
  continues from the installed version.
commands:
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/variable_types.go
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    regex: 'constraints not satisfiable: (?<constraints>.*)'
    where: >-
      !['no operators found in', 'no operators found from', 'no operators found with name', 'is not referenced
      by a subscription', 'requires an operator'].exists(s, vars.constraints.contains(s))
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message 'constraints not satisfiable: subscription widgets exists, subscription widgets-2 exists, widgets.v1 and widgets.v2 originate from package widgets'
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
  another conflict:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: 'constraints not satisfiable: no operators found in package widgets in the catalog referenced by subscription widgets'
