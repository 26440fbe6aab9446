# The platform's components, by the name of their ClusterOperator, lower layers first.
# `namespaces` hold its pods, `kinds` are its cluster-scoped objects, and `needs` is what it fails without.
- {name: etcd, namespaces: [openshift-etcd, openshift-etcd-operator], kinds: [Etcd, File]}
- {name: kube-apiserver, needs: [etcd], namespaces: [openshift-kube-apiserver, openshift-kube-apiserver-operator],
  kinds: [KubeAPIServer, ValidatingWebhookConfiguration, MutatingWebhookConfiguration]}
- {name: kube-controller-manager, needs: [kube-apiserver], kinds: [KubeControllerManager],
  namespaces: [openshift-kube-controller-manager, openshift-kube-controller-manager-operator]}
- {name: kube-scheduler, needs: [kube-apiserver], namespaces: [openshift-kube-scheduler, openshift-kube-scheduler-operator], kinds: [KubeScheduler]}
- {name: virtual-ips, namespaces: [openshift-kni-infra, openshift-vsphere-infra, openshift-openstack-infra, openshift-ovirt-infra, openshift-nutanix-infra]}
- {name: config-operator, needs: [kube-apiserver], namespaces: [openshift-config-operator]}
- {name: cloud-credential, needs: [kube-apiserver], namespaces: [openshift-cloud-credential-operator], kinds: [CloudCredential]}
- {name: cloud-controller-manager, needs: [kube-apiserver, cloud-credential],
  namespaces: [openshift-cloud-controller-manager, openshift-cloud-controller-manager-operator]}
- {name: network, needs: [kube-apiserver], kinds: [Network, Proxy, EgressIP], namespaces: [openshift-ovn-kubernetes, openshift-sdn, openshift-multus,
  openshift-network-operator, openshift-network-node-identity, openshift-network-diagnostics, openshift-cloud-network-config-controller,
  openshift-network-console, openshift-kuryr]}
- {name: service-ca, needs: [network], namespaces: [openshift-service-ca, openshift-service-ca-operator], kinds: [ServiceCA]}
- {name: dns, needs: [network], namespaces: [openshift-dns, openshift-dns-operator], kinds: [DNS]}
- {name: machine-approver, needs: [kube-apiserver], namespaces: [openshift-cluster-machine-approver], kinds: [CertificateSigningRequest]}
- {name: machine-api, needs: [network, cloud-credential, machine-approver], namespaces: [openshift-machine-api]}
- {name: control-plane-machine-set, needs: [machine-api, etcd], kinds: [ControlPlaneMachineSet]}
- {name: baremetal, needs: [machine-api], kinds: [Provisioning]}
- {name: cluster-autoscaler, needs: [machine-api], kinds: [ClusterAutoscaler]}
- {name: machine-config, needs: [network], namespaces: [openshift-machine-config-operator],
  kinds: [MachineConfigPool, MachineConfig, KubeletConfig, ContainerRuntimeConfig, ControllerConfig, MachineConfigNode, MachineOSBuild]}
- {name: openshift-apiserver, needs: [network, service-ca], namespaces: [openshift-apiserver, openshift-apiserver-operator], kinds: [OpenShiftAPIServer]}
- {name: openshift-controller-manager, needs: [openshift-apiserver], kinds: [OpenShiftControllerManager],
  namespaces: [openshift-controller-manager, openshift-controller-manager-operator, openshift-route-controller-manager]}
- {name: kube-storage-version-migrator, needs: [network],
  namespaces: [openshift-kube-storage-version-migrator, openshift-kube-storage-version-migrator-operator]}
- {name: storage, needs: [dns, cloud-credential], namespaces: [openshift-cluster-storage-operator, openshift-cluster-csi-drivers, openshift-manila-csi-driver],
  kinds: [Storage, ClusterCSIDriver, StorageClass, PersistentVolume, VolumeAttachment]}
- {name: csi-snapshot-controller, needs: [network], kinds: [CSISnapshotController]}
- {name: ingress, needs: [dns, openshift-apiserver, virtual-ips, cloud-controller-manager], kinds: [Ingress],
  namespaces: [openshift-ingress, openshift-ingress-operator, openshift-ingress-canary]}
- {name: authentication, needs: [ingress], kinds: [Authentication, OAuth],
  namespaces: [openshift-authentication, openshift-authentication-operator, openshift-oauth-apiserver]}
- {name: console, needs: [authentication], namespaces: [openshift-console, openshift-console-operator], kinds: [Console]}
- {name: image-registry, needs: [storage, openshift-apiserver], namespaces: [openshift-image-registry], kinds: [ImagePruner]}
- {name: openshift-samples, needs: [openshift-apiserver, dns], namespaces: [openshift-cluster-samples-operator, openshift]}
- {name: monitoring, needs: [storage, ingress], namespaces: [openshift-monitoring, openshift-user-workload-monitoring]}
- {name: node-tuning, needs: [network], namespaces: [openshift-cluster-node-tuning-operator], kinds: [PerformanceProfile]}
- {name: insights, needs: [dns], namespaces: [openshift-insights]}
- {name: marketplace, needs: [dns], namespaces: [openshift-marketplace], kinds: [OperatorHub]}
- {name: operator-lifecycle-manager, needs: [marketplace], namespaces: [openshift-operator-lifecycle-manager],
  kinds: [Subscription, InstallPlan, ClusterServiceVersion]}
- {name: operator-lifecycle-manager-catalog, needs: [operator-lifecycle-manager]}
- {name: operator-lifecycle-manager-packageserver, needs: [operator-lifecycle-manager]}
- {name: olm, needs: [dns], namespaces: [openshift-cluster-olm-operator, openshift-catalogd, openshift-operator-controller]}
- {name: cluster-version, needs: [kube-apiserver], namespaces: [openshift-cluster-version]}
