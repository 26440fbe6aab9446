# Settings that can break a component with no failing status of their own. One that departs from its
# default is a lead when a component that it bears on is failing, and nothing otherwise.
#   fields    absent or empty by default, unless `defaults` lists what else counts as the default
#   where     narrows the objects, in CEL
#   bears_on  components, `nodes`, or `namespace` for the component or namespace that the object itself is in
#   classes   error classes that make it a stronger lead, whatever the component
#   words     in lower case; an error that holds one makes it a lead, as one that names the object does
- {object: Proxy/cluster, fields: [spec.httpsProxy, status.noProxy, spec.noProxy, spec.httpProxy, spec.trustedCA.name],
  bears_on: [authentication, console, ingress, insights, marketplace, cluster-version, image-registry, machine-api, cloud-credential, openshift-samples, storage],
  classes: [proxy, certificate-untrusted]}
- {object: APIServer.config.openshift.io/cluster, fields: [spec.servingCerts.namedCertificates, spec.tlsSecurityProfile, spec.clientCA.name],
  bears_on: [kube-apiserver], classes: [certificate-untrusted, certificate-invalid, certificate-expired]}
- {object: APIServer.config.openshift.io/cluster, fields: [spec.encryption.type], defaults: [identity], bears_on: [], words: [encrypt, decrypt]}
- {object: Authentication.config.openshift.io/cluster, fields: [spec.type, spec.serviceAccountIssuer], defaults: [IntegratedOAuth],
  bears_on: [authentication, console, kube-apiserver, cloud-credential], classes: [unauthorized, cloud-credentials]}
- {object: OAuth/cluster, fields: [spec.identityProviders, spec.templates.login.name, spec.tokenConfig.accessTokenInactivityTimeout], bears_on: [authentication]}
- {object: Ingress.config.openshift.io/cluster, fields: [spec.componentRoutes, spec.appsDomain, spec.requiredHSTSPolicies], bears_on: [authentication, console, ingress]}
- {object: IngressController, fields: [spec.defaultCertificate.name, spec.tlsSecurityProfile, spec.clientTLS.clientCertificatePolicy],
  bears_on: [ingress, authentication, console], classes: [certificate-untrusted, certificate-invalid, certificate-expired]}
- {object: IngressController, bears_on: [ingress, authentication, console],
  fields: [spec.routeSelector, spec.namespaceSelector, spec.nodePlacement, spec.endpointPublishingStrategy, spec.routeAdmission, spec.httpHeaders,
    spec.httpErrorCodePages.name]}
- {object: Scheduler/cluster, fields: [spec.mastersSchedulable], bears_on: [ingress], classes: [connection-closed]}
- {object: Scheduler/cluster, fields: [spec.defaultNodeSelector, spec.policy.name, spec.profile], defaults: [LowNodeUtilization],
  bears_on: [kube-scheduler], classes: [cannot-schedule]}
- {object: Namespace, fields: ['metadata.annotations[openshift.io/node-selector]', 'metadata.annotations[scheduler.alpha.kubernetes.io/defaultTolerations]'],
  bears_on: [namespace]}
- {object: DNS.operator.openshift.io/default, fields: [spec.servers, spec.nodePlacement, 'spec.upstreamResolvers.upstreams[].address'],
  bears_on: [dns], classes: [name-lookup, name-lookup-unanswered]}
- {object: Network.operator.openshift.io/cluster, bears_on: [network], defaults: [Restricted, Disabled],
  fields: [spec.migration, spec.additionalNetworks, spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig.mode,
    spec.defaultNetwork.ovnKubernetesConfig.gatewayConfig.routingViaHost, spec.defaultNetwork.ovnKubernetesConfig.hybridOverlayConfig]}
- {object: Image.config.openshift.io/cluster, fields: [spec.registrySources, spec.allowedRegistriesForImport, spec.additionalTrustedCA.name],
  bears_on: [image-registry, openshift-samples, marketplace, machine-config], classes: [image-pull, image-missing]}
- {object: ImageContentSourcePolicy, fields: [spec.repositoryDigestMirrors], bears_on: [marketplace], classes: [image-pull, image-missing]}
- {object: ImageDigestMirrorSet, fields: [spec.imageDigestMirrors], bears_on: [marketplace], classes: [image-pull, image-missing]}
- {object: ImageTagMirrorSet, fields: [spec.imageTagMirrors], bears_on: [marketplace], classes: [image-pull, image-missing]}
- {object: Config.imageregistry.operator.openshift.io/cluster, fields: [spec.storage.pvc, spec.nodeSelector, spec.routes, spec.readOnly], bears_on: [image-registry]}
- {object: Console.operator.openshift.io/cluster, fields: [spec.route, spec.customization.customLogoFile.name], bears_on: [console]}
- {object: '*.operator.openshift.io', fields: [spec.managementState, spec.unsupportedConfigOverrides], defaults: [Managed], bears_on: [namespace]}
- {object: CloudCredential.operator.openshift.io/cluster, fields: [spec.credentialsMode], bears_on: [cloud-credential], classes: [cloud-credentials]}
- {object: FeatureGate/cluster, fields: [spec.featureSet], bears_on: [kube-apiserver, config-operator, cluster-version]}
- {object: Node.config.openshift.io/cluster, fields: [spec.cgroupMode, spec.workerLatencyProfile], defaults: [v2, Default], bears_on: [nodes]}
- {object: ClusterVersion/version, fields: [spec.overrides, spec.desiredUpdate.force], bears_on: [cluster-version]}
- {object: MachineConfigPool, fields: [spec.paused, spec.maxUnavailable], defaults: ['1'], bears_on: [machine-config]}
- object: MachineConfig
  where: >-
    !('machineconfiguration.openshift.io/generated-by-controller-version' in self.?metadata.annotations.orValue({}))
    && !self.metadata.name.startsWith('rendered-')
  fields: [spec.kernelArguments, spec.kernelType, spec.extensions, spec.osImageURL, 'spec.config.storage.files[].path', 'spec.config.systemd.units[].name']
  defaults: [default]
  bears_on: [nodes, machine-config, network]
- {object: KubeletConfig, fields: [spec.kubeletConfig, spec.autoSizingReserved], bears_on: [nodes, machine-config]}
- {object: ContainerRuntimeConfig, fields: [spec.containerRuntimeConfig], bears_on: [nodes, machine-config]}
- {object: PerformanceProfile, fields: [spec.cpu, spec.hugepages], bears_on: [nodes, machine-config, node-tuning]}
- {object: NodeNetworkConfigurationPolicy, fields: [spec.desiredState], bears_on: [nodes, network], classes: [no-route]}
- {object: Node, fields: ['spec.taints[].key'], bears_on: [], classes: [cannot-schedule],
  defaults: [node-role.kubernetes.io/master, node-role.kubernetes.io/control-plane, node.kubernetes.io/unreachable, node.kubernetes.io/not-ready, UpdateInProgress,
    node.kubernetes.io/disk-pressure, node.kubernetes.io/memory-pressure, node.kubernetes.io/pid-pressure]}
- object: Pod
  where: self.?metadata.namespace.orValue('').startsWith('openshift-')
  fields: ['metadata.annotations[openshift.io/scc]']
  defaults: [anyuid, hostaccess, hostmount-anyuid, hostmount-anyuid-v2, hostnetwork, hostnetwork-v2, machine-api-termination-handler, node-exporter,
    nonroot, nonroot-v2, privileged, restricted, restricted-v2, restricted-v3, insights-runtime-extractor-scc]
  bears_on: [namespace]
- {object: NetworkPolicy, fields: [spec], bears_on: [namespace],
  where: "self.?metadata.ownerReferences.orValue([]).size() == 0 && !self.?metadata.annotations.orValue({}).exists(key, key.contains('release.openshift.io'))"}
- {object: AdminNetworkPolicy, fields: [spec.subject], bears_on: [network, dns], classes: [timeout]}
- {object: EgressFirewall, fields: [spec.egress], bears_on: [namespace]}
- {object: ResourceQuota, fields: [spec.hard], bears_on: [namespace], where: "self.metadata.name != 'host-network-namespace-quotas'"}
- {object: LimitRange, fields: [spec.limits], bears_on: [namespace]}
- {object: ConfigMap/*monitoring-config, fields: [data], bears_on: [namespace]}
- object: '*WebhookConfiguration'
  where: >-
    self.?webhooks.orValue([]).exists(hook, hook.?failurePolicy.orValue('Fail') == 'Fail'
    && !hook.name.endsWith('.openshift.io') && !hook.name.endsWith('.k8s.io') && !hook.name.endsWith('.coreos.com'))
  fields: ['webhooks[].name']
  defaults: [multus-validating-config.k8s.io]
  bears_on: []
  classes: [webhook-unreachable, admission-denied]
# Marks that mutating webhooks leave on a pod.
- object: Pod
  where: self.?metadata.namespace.orValue('').startsWith('openshift-')
  fields: ['metadata.annotations[policies.kyverno.io/last-applied-patches]', 'metadata.annotations[gatekeeper.sh/mutations]',
    'metadata.annotations[sidecar.istio.io/status]', 'metadata.annotations[oneagent.dynatrace.com/injected]',
    'metadata.annotations[vault.hashicorp.com/agent-inject-status]']
  bears_on: [namespace]
- {object: StorageClass, bears_on: [],
  fields: [parameters.kmsKeyId, parameters.diskEncryptionSetID, parameters.disk-encryption-kms-key, parameters.datastoreurl, allowedTopologies, mountOptions]}
