title: The virtual IP {address} is held by several nodes at once
severity: critical
role: cause
summary: >-
  More than one Ready node has {address} on an interface: keepalived is in split brain, because VRRP
  adverts do not pass between the nodes. With a duplicate address, connections to the API or the
  routes land on either node and are reset.
remedy: >-
  Allow VRRP (IP protocol 112) between the nodes, and check that each keepalived.conf lists the same
  peers.
commands:
  - {why: Find the keepalived pods, run: oc get pods -A -o wide | grep keepalived}
  - {why: List node addresses, run: oc get nodes -o wide}
references:
  - https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp.c
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/on-prem/files/keepalived.yaml
match:
  - object: Infrastructure
    bind:
      vips: >-
        ['baremetal', 'vsphere', 'openstack', 'nutanix', 'ovirt'].map(p,
        self.?status.platformStatus[?p].ingressIP.orValue('') + ' ' +
        self.?status.platformStatus[?p].apiServerInternalIP.orValue('')).join(' ')
  - object: Node
    where: >-
      size(vars.vips.split(' ').filter(v, v != '' &&
      (self.?metadata.annotations[?'k8s.ovn.org/host-cidrs'].orValue('').contains('"' + v + '/') ||
      self.?metadata.annotations[?'k8s.ovn.org/host-addresses'].orValue('').contains('"' + v +
      '"')))) > 0
    condition: Ready=True
    bind:
      address: >-
        vars.vips.split(' ').filter(v, v != '' &&
        (self.?metadata.annotations[?'k8s.ovn.org/host-cidrs'].orValue('').contains('"' + v + '/')
        || self.?metadata.annotations[?'k8s.ovn.org/host-addresses'].orValue('').contains('"' + v +
        '"')))[0]
    at_least: 2
  - {failing: ClusterOperator}
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  two holders:
    - object: Infrastructure.config.openshift.io/cluster
      with:
        status:
          platformStatus:
            type: BareMetal
            baremetal: {ingressIP: 192.0.2.6, apiServerInternalIP: 192.0.2.5}
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/host-cidrs: '["192.0.2.20/24","192.0.2.6/32"]'}}}
    - object: Node/worker-1
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/host-cidrs: '["192.0.2.21/24","192.0.2.6/32"]'}}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
quiet:
  stale annotation of a dead node:
    - object: Infrastructure.config.openshift.io/cluster
      with:
        status:
          platformStatus:
            type: BareMetal
            baremetal: {ingressIP: 192.0.2.6, apiServerInternalIP: 192.0.2.5}
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/host-cidrs: '["192.0.2.20/24","192.0.2.6/32"]'}}}
    - object: Node/worker-1
      condition: Ready=Unknown
      with: {metadata: {annotations: {k8s.ovn.org/host-cidrs: '["192.0.2.21/24","192.0.2.6/32"]'}}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
