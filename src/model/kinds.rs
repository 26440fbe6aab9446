//! The kinds that people name without a group or by a short name.

const GROUPS: &[(&str, &str)] = &[
    ("", "ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod"),
    ("", "ReplicationController ResourceQuota Secret Service ServiceAccount"),
    ("apps", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet"),
    ("batch", "CronJob Job"),
    ("policy", "PodDisruptionBudget"),
    ("apiregistration.k8s.io", "APIService"),
    ("certificates.k8s.io", "CertificateSigningRequest"),
    ("config.openshift.io", "ClusterOperator ClusterVersion FeatureGate Infrastructure OAuth Proxy Scheduler"),
    ("machine.openshift.io", "ControlPlaneMachineSet Machine MachineHealthCheck MachineSet"),
    ("machineconfiguration.openshift.io", "ContainerRuntimeConfig KubeletConfig MachineConfig MachineConfigPool"),
    ("operator.openshift.io", "IngressController"),
    ("operators.coreos.com", "CatalogSource ClusterServiceVersion InstallPlan OperatorGroup Subscription"),
    ("route.openshift.io", "Route"),
    ("admissionregistration.k8s.io", "MutatingWebhookConfiguration ValidatingWebhookConfiguration"),
    ("apiextensions.k8s.io", "CustomResourceDefinition"),
    ("apiserver.openshift.io", "APIRequestCount"),
    ("apps.openshift.io", "DeploymentConfig"),
    ("autoscaling", "HorizontalPodAutoscaler"),
    ("build.openshift.io", "BuildConfig"),
    ("coordination.k8s.io", "Lease"),
    ("discovery.k8s.io", "EndpointSlice"),
    ("image.openshift.io", "ImageStream"),
    ("security.openshift.io", "SecurityContextConstraints"),
    ("storage.k8s.io", "CSIDriver CSINode StorageClass VolumeAttachment"),
];

/// Built-in kinds whose names other groups use too, so that they have no usual group.
const SHARED_NAMES: &[(&str, &str)] = &[
    ("networking.k8s.io", "Ingress NetworkPolicy"),
    ("rbac.authorization.k8s.io", "ClusterRole ClusterRoleBinding Role RoleBinding"),
];

const SHORT_NAMES: &str = "bc=BuildConfig catsrc=CatalogSource cj=CronJob cm=ConfigMap co=ClusterOperator \
    crd=CustomResourceDefinition crds=CustomResourceDefinition csr=CertificateSigningRequest \
    csv=ClusterServiceVersion csvs=ClusterServiceVersion cv=ClusterVersion dc=DeploymentConfig deploy=Deployment \
    ds=DaemonSet ep=Endpoints ev=Event hpa=HorizontalPodAutoscaler ing=Ingress ip=InstallPlan is=ImageStream \
    limits=LimitRange mc=MachineConfig mcp=MachineConfigPool mhc=MachineHealthCheck netpol=NetworkPolicy no=Node \
    ns=Namespace og=OperatorGroup pdb=PodDisruptionBudget po=Pod project=Namespace projects=Namespace \
    pv=PersistentVolume pvc=PersistentVolumeClaim quota=ResourceQuota rc=ReplicationController rs=ReplicaSet \
    sa=ServiceAccount sc=StorageClass scc=SecurityContextConstraints sts=StatefulSet sub=Subscription \
    subs=Subscription svc=Service";

/// The kinds that are known without a CRD, each with its group.
pub fn well_known() -> impl Iterator<Item = (&'static str, &'static str)> {
    each_kind(GROUPS).chain(each_kind(SHARED_NAMES))
}

fn each_kind(groups: &'static [(&str, &str)]) -> impl Iterator<Item = (&'static str, &'static str)> {
    groups.iter().flat_map(|(group, kinds)| kinds.split(' ').map(move |kind| (kind, *group)))
}

pub fn of_short_name(word: &str) -> Option<&'static str> {
    SHORT_NAMES.split(' ').find_map(|pair| pair.strip_prefix(word)?.strip_prefix('='))
}

/// Whether a CRD defines this well-known kind.
pub fn is_custom(kind: &str) -> bool {
    let is_served = matches!(kind, "BuildConfig" | "DeploymentConfig" | "ImageStream" | "Route");
    !is_served && usual_group(kind).is_some_and(|group| group.contains('.') && !group.ends_with(".k8s.io"))
}

/// Whether a well-known kind has no namespace.
pub fn is_cluster_scoped(kind: &str) -> bool {
    const GROUPS: &str = "admissionregistration apiextensions apiregistration apiserver certificates config \
        machineconfiguration security storage";
    let group = usual_group(kind).and_then(|group| group.split('.').next());
    matches!(kind, "ClusterRole" | "ClusterRoleBinding" | "Namespace" | "Node" | "PersistentVolume")
        || GROUPS.split(' ').any(|own| Some(own) == group)
}

/// The group that a bare `kind` means: `Node` is the core one, not `Node.config.openshift.io`.
pub fn usual_group(kind: &str) -> Option<&'static str> {
    static BY_KIND: std::sync::LazyLock<rustc_hash::FxHashMap<&str, &str>> =
        std::sync::LazyLock::new(|| each_kind(GROUPS).collect());
    BY_KIND.get(kind).copied()
}

/// The resource name of a kind, by the rule that Kubernetes itself guesses with.
pub fn plural(kind: &str) -> String {
    let word = kind.to_lowercase();
    match word.as_bytes() {
        _ if word == "endpoints" || word == "securitycontextconstraints" => word,
        [.., b's'] => word + "es",
        [.., before, b'y'] if !b"aeiou".contains(before) => format!("{}ies", &word[..word.len() - 1]),
        _ => word + "s",
    }
}

/// Namespaces that belong to the platform rather than to its users.
pub fn is_platform_namespace(namespace: &str) -> bool {
    namespace.starts_with("openshift") || namespace.starts_with("kube-")
}
