//! An archive of the Insights operator. Objects that name their own kind are loose files.

use super::{Content, Found};

const CONFIG: &str = "config.openshift.io";
const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io";
const ADMISSION: &str = "admissionregistration.k8s.io";

pub fn classify(parts: &[&str]) -> Found {
    objects(parts).or_else(|| logs(parts))
}

fn objects(parts: &[&str]) -> Found {
    let (name, directories) = parts.split_last()?;
    let (depth, group, kind) = match (directories, name.strip_suffix(".json")?) {
        ([.., "config"], "alerts") => return Some((2, Content::Alerts)),
        ([.., "config"], "version") => (2, CONFIG, "ClusterVersion"),
        ([.., "config"], "apiserver") => (2, CONFIG, "APIServer"),
        ([.., "config"], "authentication") => (2, CONFIG, "Authentication"),
        ([.., "config"], "featuregate") => (2, CONFIG, "FeatureGate"),
        ([.., "config"], "image") => (2, CONFIG, "Image"),
        ([.., "config"], "infrastructure") => (2, CONFIG, "Infrastructure"),
        ([.., "config"], "ingress") => (2, CONFIG, "Ingress"),
        ([.., "config"], "network") => (2, CONFIG, "Network"),
        ([.., "config"], "oauth") => (2, CONFIG, "OAuth"),
        ([.., "config"], "proxy") => (2, CONFIG, "Proxy"),
        ([.., "config", "schedulers"], _) => (3, CONFIG, "Scheduler"),
        ([.., "config", "clusteroperator"], _) => (3, CONFIG, "ClusterOperator"),
        ([.., "config", "node"], _) => (3, "", "Node"),
        ([.., "config", "persistentvolumes"], _) => (3, "", "PersistentVolume"),
        ([.., "config", "machineconfigpools"], _) => (3, MACHINE_CONFIG, "MachineConfigPool"),
        ([.., "config", "machineconfigs"], _) => (3, MACHINE_CONFIG, "MachineConfig"),
        ([.., "config", "mutatingwebhookconfigurations"], _) => (3, ADMISSION, "MutatingWebhookConfiguration"),
        ([.., "config", "validatingwebhookconfigurations"], _) => (3, ADMISSION, "ValidatingWebhookConfiguration"),
        ([.., "config", "pod", _], _) => (4, "", "Pod"),
        ([.., "config", "pdbs", _], _) => (4, "policy", "PodDisruptionBudget"),
        ([.., "config", "storage", "storageclasses"], _) => (4, "storage.k8s.io", "StorageClass"),
        ([.., "conditional", "namespaces", _, "pods", _], _) => (6, "", "Pod"),
        ([.., "events"], _) => (2, "", "Event"),
        _ => return None,
    };
    Some((depth, Content::Untyped { group, kind }))
}

fn logs(parts: &[&str]) -> Found {
    match parts {
        [.., "config", "pod", namespace, "logs", pod, file] => {
            let (container, which) = file.strip_suffix(".log")?.rsplit_once('_')?;
            Some((6, Content::container_log(namespace, pod, container, which == "previous")))
        }
        [.., "conditional", "namespaces", namespace, "pods", pod, "containers", container, which, _] => {
            Some((9, Content::container_log(namespace, pod, container, *which == "logs-previous")))
        }
        [.., "config", "node", "logs", _] => Some((4, Content::journal("kubelet"))),
        _ => None,
    }
}
