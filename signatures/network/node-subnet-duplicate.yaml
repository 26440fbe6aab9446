title: Several nodes were given the same pod subnet {subnet}
severity: critical
role: cause
summary: >-
  The k8s.ovn.org/node-subnets annotation of these nodes holds the same range. Their pods get
  duplicate IP addresses, and traffic for the range reaches only one node.
remedy: >-
  Drain one of the nodes, delete its Node object and reboot it so that it receives a new subnet.
commands:
  - {why: Read the annotation, run: 'oc describe node {name}'}
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/node/subnet_allocator.go
match:
  - object: Node
    field: metadata.annotations[k8s.ovn.org/node-subnets]
    regex: '"default":\s*\[?"(?<subnet>[0-9a-f.:]+/\d+)'
    at_least: 2
  - {failing: [ClusterOperator, Pod]}
explains: [ClusterOperator/network]
fires:
  same range:
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-subnets: '{"default":["10.128.2.0/23"]}'}}}
    - object: Node/worker-1
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-subnets: '{"default":["10.128.2.0/23"]}'}}}
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: context deadline exceeded
quiet:
  distinct:
    - object: Node/worker-0
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-subnets: '{"default":["10.128.2.0/23"]}'}}}
    - object: Node/worker-1
      condition: Ready=True
      with: {metadata: {annotations: {k8s.ovn.org/node-subnets: '{"default":["10.128.4.0/23"]}'}}}
    - object: ClusterOperator/openshift-apiserver
      condition: Degraded=True
      message: context deadline exceeded
