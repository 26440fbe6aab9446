title: The routers expect the PROXY protocol, and their connections are being dropped
severity: critical
role: cause
summary: >-
  The default IngressController has protocol PROXY, so HAProxy closes any connection that does not
  begin with a PROXY header. Route checks end in EOF or a reset, which is what a load balancer
  without send-proxy, or a keepalived virtual IP, produces.
remedy: >-
  Enable the PROXY protocol on the load balancer for ports 80 and 443, or set the protocol of the
  IngressController to TCP.
commands:
  - why: Read the IngressControllers
    run: oc -n openshift-ingress-operator get ingresscontrollers -o yaml
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/controller.go
match:
  - object: IngressController/default
    where: >-
      'PROXY' in [self.?spec.endpointPublishingStrategy.hostNetwork.protocol.orValue(''),
      self.?spec.endpointPublishingStrategy.nodePort.protocol.orValue('')]
  - failing: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
    regex: (?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\..*(?:EOF|connection reset)
  - not:
      failing: Pod
      namespace:
        - openshift-ingress
        - openshift-authentication
        - openshift-ovn-kubernetes
        - openshift-sdn
  - {not: {failing: [Node, ClusterOperator/network]}}
explains: [ClusterOperator/ingress, ClusterOperator/authentication, ClusterOperator/console]
fires:
  PROXY:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with:
        spec: {endpointPublishingStrategy: {type: HostNetwork, hostNetwork: {protocol: PROXY}}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=True
      with: {spec: {nodeName: infra-0}}
quiet:
  TCP:
    - object: IngressController.operator.openshift.io/default
      namespace: openshift-ingress-operator
      with:
        spec: {endpointPublishingStrategy: {type: HostNetwork, hostNetwork: {protocol: TCP}}}
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
    - object: Pod/router-default-a
      namespace: openshift-ingress
      condition: Ready=True
      with: {spec: {nodeName: infra-0}}
