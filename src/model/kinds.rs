//! The API groups of the kinds that people name without one.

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
];

/// The group that a bare `kind` means: `Node` is the core one, not `Node.config.openshift.io`.
pub fn usual_group(kind: &str) -> Option<&'static str> {
    static BY_KIND: std::sync::LazyLock<rustc_hash::FxHashMap<&str, &str>> = std::sync::LazyLock::new(|| {
        GROUPS.iter().flat_map(|(group, kinds)| kinds.split(' ').map(move |kind| (kind, *group))).collect()
    });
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
