title: The custom SCC {scc} was applied to platform pods and breaks them
severity: critical
role: cause
summary: >-
  These pods were admitted under the custom SecurityContextConstraints {scc} instead of their usual
  one, and fail with the user ID or file system restrictions that it imposes. Admission prefers the
  SCC with the highest priority, then the most restrictive, among all that the service account may
  use.
remedy: >-
  Remove the priority of {scc} and grant it only to the service accounts that need it. Then delete
  the pods so that they are admitted again.
commands:
  - {why: Read the SCC, run: 'oc get scc {scc} -o yaml'}
  - why: Have the pod admitted again, once the SCC is fixed
    run: oc -n {namespace} delete pod {name}
    warning: Deletes the pod; its controller creates a new one.
references:
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccadmission/admission.go
  - https://github.com/openshift/machine-config-operator/pull/3502
  - https://github.com/openshift/cluster-storage-operator/pull/344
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
    regex: has runAsNonRoot and image|permission denied|read-only file system|operation not permitted
    where: >-
      self.?metadata.annotations[?'openshift.io/scc'].orValue('') != '' &&
      !(self.?metadata.annotations[?'openshift.io/scc'].orValue('') in ['anyuid', 'hostaccess',
      'hostmount-anyuid', 'hostmount-anyuid-v2', 'hostnetwork', 'hostnetwork-v2',
      'insights-runtime-extractor-scc', 'machine-api-termination-handler', 'nested-container',
      'node-exporter', 'nonroot', 'nonroot-v2', 'privileged', 'restricted', 'restricted-v2',
      'restricted-v3'])
    bind:
      scc: self.?metadata.annotations[?'openshift.io/scc'].orValue('')
  - {object: 'SecurityContextConstraints/{scc}', optional: true}
fires:
  custom:
    - object: Pod/service-ca-a
      namespace: openshift-service-ca
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: vendor-agent}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
quiet:
  stock:
    - object: Pod/service-ca-a
      namespace: openshift-service-ca
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: restricted-v2}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
  an add-on with its own SCC:
    - object: Pod/service-ca-a
      namespace: openshift-storage
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        metadata: {annotations: {openshift.io/scc: vendor-agent}}
        status:
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
