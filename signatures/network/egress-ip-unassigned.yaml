title: EgressIP {name} has addresses that no node can host
severity: warning
role: cause
summary: >-
  Fewer addresses are assigned than requested. An address needs a Ready, reachable egress-assignable
  node in its subnet, must not be in use already, and cannot share a node with another address of
  the same EgressIP.
remedy: >-
  Read the events of the EgressIP. Label more nodes in the right subnet or choose a free address; on
  a cloud, check the per-node address limit.
commands:
  - {why: Compare requested and assigned addresses, run: oc get egressips -o yaml}
  - {why: List eligible nodes, run: oc get nodes -l k8s.ovn.org/egress-assignable}
  - why: Read the events
    run: oc -n default get events --field-selector involvedObject.kind=EgressIP
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/egressip_controller.go
match:
  - object: EgressIP
    where: >-
      (size(self.?status.items.orValue([])) < size(self.?spec.egressIPs.orValue([])) && (size(objects['Node'])
      == 0 || objects['Node'].exists(n, 'k8s.ovn.org/egress-assignable' in n.?metadata.labels.orValue({})))) &&
      (size(self.?status.items.orValue([])) == 0 || size(self.status.items) < size(objects['Node'].filter(n,
      'k8s.ovn.org/egress-assignable' in n.?metadata.labels.orValue({}))))
    for: 5m
  - event: [NoMatchingNodeFound, EgressIPConflict, CloudAssignmentFailed, InvalidEgressIP]
    optional: true
fires:
  unassigned:
    - {object: EgressIP.k8s.ovn.org/billing, with: {spec: {egressIPs: [192.0.2.50]}}}
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {labels: {k8s.ovn.org/egress-assignable: ''}}}
quiet:
  assigned:
    - {object: EgressIP.k8s.ovn.org/billing, with: {spec: {egressIPs: [192.0.2.50]}}}
    - object: EgressIP.k8s.ovn.org/billing
      with: {status: {items: [{egressIP: 192.0.2.50, node: worker-0}]}}
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {labels: {k8s.ovn.org/egress-assignable: ''}}}
  a spare address, and one on every egress node:
    - {object: EgressIP.k8s.ovn.org/billing, with: {spec: {egressIPs: [192.0.2.50, 192.0.2.51]}, status: {items: [{egressIP: 192.0.2.50, node: worker-0}]}}}
    - {object: Node/worker-0, condition: Ready=True, with: {metadata: {labels: {k8s.ovn.org/egress-assignable: ''}}}}
