title: The network plugin refuses to start because two address ranges overlap
severity: critical
role: cause
summary: >-
  The plugin found overlapping subnets: {problem}. The pod, service, host and OVN-internal (join,
  transit, masquerade) ranges must all be distinct.
remedy: >-
  If an OVN-internal range is involved, move it under spec.defaultNetwork.ovnKubernetesConfig. If a
  host interface is involved, readdress or remove that interface.
commands:
  - why: Read the operator configuration
    run: oc get network.operator.openshift.io cluster -o yaml
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/config/utils.go
  - https://github.com/openshift/sdn/blob/master/pkg/network/common/common.go
match:
  - failing: Pod
    namespace: [openshift-ovn-kubernetes, openshift-sdn]
    regex: '(?<problem>illegal network configuration: .* overlaps .*|(?:cluster|service|node) IP:? \S+ conflicts with (?:host|cluster|service) network:? [0-9a-f.:/]+)'
explains: [ClusterOperator/network]
fires:
  join subnet:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        status:
          containerStatuses:
            - name: ovnkube-controller
              ready: false
              restartCount: 9
              state: {waiting: {reason: CrashLoopBackOff}}
              lastState:
                terminated:
                  exitCode: 1
                  message: 'illegal network configuration: built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"'
                  finishedAt: ago(2m)
quiet:
  another crash:
    - object: Pod/ovnkube-node-a
      namespace: openshift-ovn-kubernetes
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        status:
          containerStatuses:
            - name: ovnkube-controller
              ready: false
              restartCount: 9
              state: {waiting: {reason: CrashLoopBackOff}}
              lastState: {terminated: {exitCode: 1, message: context canceled, finishedAt: ago(2m)}}
