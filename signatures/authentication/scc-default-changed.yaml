title: The default SCC {scc} was modified, and platform pods fail under it
severity: critical
role: cause
summary: >-
  The priority, runAsUser strategy or root file system setting of the default
  SecurityContextConstraints {scc} differs from the release. Platform pods rely on the defaults, and
  are now refused or run with the wrong user.
remedy: >-
  Restore the default values, and put the custom settings in a new SCC granted only to the workloads
  that need them. Then delete the failing pods.
commands:
  - {why: Read the SCC, run: 'oc get scc {scc} -o yaml'}
references:
  - https://github.com/openshift/cluster-config-operator/pull/147
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccadmission/admission.go
match:
  - object:
      - SecurityContextConstraints/anyuid
      - SecurityContextConstraints/hostaccess
      - SecurityContextConstraints/hostmount-anyuid
      - SecurityContextConstraints/hostnetwork
      - SecurityContextConstraints/hostnetwork-v2
      - SecurityContextConstraints/nonroot
      - SecurityContextConstraints/nonroot-v2
      - SecurityContextConstraints/privileged
      - SecurityContextConstraints/restricted
      - SecurityContextConstraints/restricted-v2
    where: >-
      cel.bind(n, self.metadata.name, cel.bind(user, n.startsWith('nonroot') ? 'MustRunAsNonRoot' :
      n in ['anyuid', 'hostmount-anyuid', 'privileged'] ? 'RunAsAny' : 'MustRunAsRange',
      self.?runAsUser.type.orValue(user) != user || self.?readOnlyRootFilesystem.orValue(false) ||
      (n != 'anyuid' && self.?priority.orValue(0) > 0) || (n == 'privileged' &&
      !self.?allowPrivilegedContainer.orValue(true))))
    bind:
      scc: self.metadata.name
  - any:
      - failing: Pod
        namespace:
          - openshift-apiserver*
          - openshift-authentication*
          - openshift-catalogd
          - openshift-cloud-*
          - openshift-cluster-*
          - openshift-config-operator
          - openshift-console*
          - openshift-controller-manager*
          - openshift-dns*
          - openshift-etcd*
          - openshift-image-registry
          - openshift-ingress*
          - openshift-insights
          - openshift-kube-*
          - openshift-machine-*
          - openshift-marketplace
          - openshift-monitoring
          - openshift-multus
          - openshift-network-*
          - openshift-oauth-apiserver
          - openshift-operator-*
          - openshift-ovn-kubernetes
          - openshift-route-controller-manager
          - openshift-sdn
          - openshift-service-ca*
          - openshift-user-workload-monitoring
        regex: has runAsNonRoot and image|permission denied|read-only file system|operation not permitted
        bind:
          scc: self.?metadata.annotations[?'openshift.io/scc'].orValue('')
          victim: self.metadata.name
      - failing: [Deployment, ReplicaSet, DaemonSet, StatefulSet]
        namespace:
          - openshift-apiserver*
          - openshift-authentication*
          - openshift-catalogd
          - openshift-cloud-*
          - openshift-cluster-*
          - openshift-config-operator
          - openshift-console*
          - openshift-controller-manager*
          - openshift-dns*
          - openshift-etcd*
          - openshift-image-registry
          - openshift-ingress*
          - openshift-insights
          - openshift-kube-*
          - openshift-machine-*
          - openshift-marketplace
          - openshift-monitoring
          - openshift-multus
          - openshift-network-*
          - openshift-oauth-apiserver
          - openshift-operator-*
          - openshift-ovn-kubernetes
          - openshift-route-controller-manager
          - openshift-sdn
          - openshift-service-ca*
          - openshift-user-workload-monitoring
        regex: unable to validate against any security context constraint
        bind:
          victim: self.metadata.name
explains:
  - Pod/openshift-*/{victim}
  - Deployment/openshift-*/{victim}
  - DaemonSet/openshift-*/{victim}
  - StatefulSet/openshift-*/{victim}
fires:
  priority raised:
    - object: SecurityContextConstraints.security.openshift.io/nonroot
      with: {priority: 20}
    - object: Pod/service-ca-a
      namespace: openshift-service-ca
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: nonroot}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
quiet:
  as shipped:
    - object: SecurityContextConstraints.security.openshift.io/nonroot
      with: {runAsUser: {type: MustRunAsNonRoot}}
    - object: Pod/service-ca-a
      namespace: openshift-service-ca
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: nonroot}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
