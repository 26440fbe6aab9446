title: EgressIP addresses are unassigned because no node is labelled egress-assignable
severity: warning
role: cause
summary: >-
  No node carries the k8s.ovn.org/egress-assignable label, often because the labelled nodes were
  replaced. Selected pods do not leave the cluster from their egress IP, so outside firewalls may
  reject them.
remedy: >-
  Label at least two nodes in the subnet of the egress IP, and add the label to their MachineSet.
commands:
  - {why: Compare requested and assigned addresses, run: oc get egressips -o yaml}
  - {why: List eligible nodes, run: oc get nodes -l k8s.ovn.org/egress-assignable}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/egressip_controller.go
match:
  - object: EgressIP
    where: >-
      size(self.?status.items.orValue([])) < size(self.?spec.egressIPs.orValue([])) &&
      size(objects['Node']) > 0 && !objects['Node'].exists(n, 'k8s.ovn.org/egress-assignable' in
      n.?metadata.labels.orValue({}))
    for: 5m
  - {event: NoMatchingNodeFound, optional: true}
fires:
  no label:
    - {object: EgressIP.k8s.ovn.org/billing, with: {spec: {egressIPs: [192.0.2.50]}}}
    - {object: Node/worker-0, condition: Ready=True}
quiet:
  labelled:
    - {object: EgressIP.k8s.ovn.org/billing, with: {spec: {egressIPs: [192.0.2.50]}}}
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {labels: {k8s.ovn.org/egress-assignable: ''}}}
