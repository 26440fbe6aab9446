title: An installed operator, or its channel or version, is deprecated
severity: info
role: risk
summary: >-
  The catalog marks the package, channel or bundle of Subscription {namespace}/{name} as deprecated. It
  may get no more updates.
remedy: >-
  Move to the replacement that the message names.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/operator-framework/api/blob/master/pkg/operators/v1alpha1/subscription_types.go
match:
  - object: Subscription.operators.coreos.com
    condition:
      - PackageDeprecated=True
      - ChannelDeprecated=True
      - BundleDeprecated=True
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ChannelDeprecated=True
      message: use the stable channel
quiet:
  current:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ChannelDeprecated=False
