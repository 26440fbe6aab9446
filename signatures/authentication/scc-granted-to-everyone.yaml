title: The SCC {scc} is granted to all users, so platform pods are admitted under it
severity: critical
role: cause
summary: >-
  SecurityContextConstraints {scc} is granted to system:authenticated or system:serviceaccounts and
  outranks the restricted SCC. It assigns no user ID, so pods that demand runAsNonRoot with a root
  image no longer start.
remedy: >-
  Take the grant away from the group and give it to single service accounts. Then delete the failing
  pods.
commands:
  - {why: See who may use it, run: 'oc adm policy who-can use scc {scc}'}
  - why: Have the pod admitted again, once the SCC is fixed
    run: oc -n {namespace} delete pod {name}
    warning: Deletes the pod; its controller creates a new one.
references:
  - https://github.com/okd-project/okd/issues/810
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccadmission/admission.go
match:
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
    regex: has runAsNonRoot and image
    where: >-
      self.?metadata.annotations[?'openshift.io/scc'].orValue('') in ['anyuid', 'nonroot',
      'nonroot-v2', 'privileged', 'hostmount-anyuid']
    bind:
      scc: self.?metadata.annotations[?'openshift.io/scc'].orValue('')
  - any:
      - object: SecurityContextConstraints/{scc}
        where: >-
          self.?groups.orValue([]).exists(g, g in ['system:authenticated',
          'system:serviceaccounts'])
      - object: ClusterRoleBinding
        where: >-
          self.?roleRef.name.orValue('') == 'system:openshift:scc:' + vars.scc &&
          self.?subjects.orValue([]).exists(s, s.name in ['system:authenticated',
          'system:serviceaccounts'])
fires:
  anyuid for all:
    - object: Pod/service-ca-a
      namespace: openshift-service-ca
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: anyuid}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
    - object: SecurityContextConstraints.security.openshift.io/anyuid
      with: {groups: ['system:authenticated']}
quiet:
  admins only:
    - object: Pod/service-ca-a
      namespace: openshift-service-ca
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: anyuid}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
    - object: SecurityContextConstraints.security.openshift.io/anyuid
      with: {groups: ['system:cluster-admins']}
