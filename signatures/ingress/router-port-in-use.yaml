title: The router on {node} cannot bind its port because another process holds it
severity: critical
role: cause
summary: >-
  HAProxy in {pod} fails with "cannot bind socket". A HostNetwork router needs ports 80, 443 and
  1936 of the node, and something outside the view of the scheduler already listens there.
remedy: >-
  Stop or move the other listener, or run the router on another node.
commands:
  - {why: See who listens, run: 'oc debug node/{node} -- chroot /host ss -ltnp'}
references:
  - https://github.com/haproxy/haproxy/blob/master/src/sock_inet.c
  - https://github.com/haproxy/haproxy/blob/v2.2.0/src/proto_tcp.c
match:
  - any:
      - failing: Pod
        namespace: openshift-ingress
        regex: 'cannot bind socket(?: \(Address (?:already )?in use\)| \[)|listen tcp \S*:1936: bind: address already in use'
        bind:
          pod: self.metadata.name
      - log: pod/openshift-ingress/router
        regex: 'cannot bind socket(?: \(Address (?:already )?in use\)| \[)|listen tcp \S*:1936: bind: address already in use'
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-ingress
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
explains: [ClusterOperator/ingress]
fires:
  port taken:
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ingress/router
      line: '[ALERT] (21) : Starting frontend public_ssl: cannot bind socket (Address already in use) [0.0.0.0:443]'
      pod: router-default-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-ingress/router
      line: '[ALERT] (21) : Starting frontend public_ssl: cannot bind socket (Address already in use) [0.0.0.0:443]'
      pod: router-default-a
      node: worker-0
