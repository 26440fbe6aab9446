title: Nodes cannot resolve the name of the internal image registry
severity: critical
role: symptom
summary: >-
  Nodes find image-registry.openshift-image-registry.svc through an /etc/hosts entry that the node-resolver
  pod writes. The entry is missing: the registry is Removed and has no Service, or node-resolver cannot
  do its work on that node.
remedy: >-
  Give the registry storage and set it to Managed if it was removed. Otherwise check the node-resolver
  pod on the affected node.
commands:
  - why: Check the registry Service
    run: oc -n openshift-image-registry get service image-registry
  - why: Check node-resolver
    run: oc -n openshift-dns get pods -o wide
references:
  - https://github.com/openshift/cluster-dns-operator/blob/master/pkg/operator/controller/controller_dns_node_resolver_daemonset.go
match:
  - any:
      - failing: Pod
        regex: &regex lookup image-registry\.openshift-image-registry\.svc.*no such host
      - event: Failed
        about: Pod
        regex: *regex
        where: '!objects[''Pod''].exists(o, o.?metadata.namespace.orValue('''') == self.?metadata.namespace.orValue(''''))'
        at_least: 3
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ImagePullBackOff
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: &message 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = pinging container registry image-registry.openshift-image-registry.svc:5000: Get "https://image-registry.openshift-image-registry.svc:5000/v2/": dial tcp: lookup image-registry.openshift-image-registry.svc on 192.0.2.53:53: no such host'
      count: 12
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
