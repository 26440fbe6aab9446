title: 'A node registered under the name {node}: it got no host name'
severity: critical
role: cause
summary: >-
  The machine had no host name from DHCP, reverse DNS or static configuration when the kubelet
  started, so it joined as {node}. Machines that share this name overwrite one Node object, and
  certificates and etcd members do not match.
remedy: >-
  Give each machine a unique host name through DHCP, a PTR record or /etc/hostname. Then delete the
  wrong Node, reboot the machine and approve its certificate requests.
commands:
  - {why: See which address holds the name, run: 'oc get node {node} -o wide'}
references:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/usr-local-bin-mco-hostname.yaml
match:
  - object: [Node/localhost, Node/localhost.localdomain]
    where: cluster.topology != 'SingleReplica'
    bind: {node: self.metadata.name}
explains: ['Node/{node}']
fires:
  localhost:
    - {object: Node/localhost.localdomain, condition: Ready=True}
quiet:
  named:
    - {object: Node/worker-0, condition: Ready=True}
