title: Channel {channel} of package {package} has a broken update graph in its catalog
severity: critical
role: cause
summary: >-
  The channel has several heads or a cycle in its replaces chain, so OLM cannot order its versions and
  resolution fails. Filtering a catalog by version range can cut the chain.
remedy: >-
  Rebuild or mirror the catalog with an unbroken range of versions, and check it with opm validate.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    regex: (?:replacement chains were found|a cycle exists in the chain of replacement .*) in channel "(?<channel>[^"]+)" of package "(?<package>[^"]+)"
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=True
      reason: ConstraintsNotSatisfiable
      message: &message a unique replacement chain within a channel is required to determine the relative order between channel entries, but 2 replacement chains were found in channel "stable" of package "widgets"
quiet:
  resolved since:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: ResolutionFailed=False
      reason: ConstraintsNotSatisfiable
      message: *message
