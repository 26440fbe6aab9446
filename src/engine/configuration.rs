//! The settings that an administrator can change, in a form that two reports can be compared by.

use crate::document::Node;
use crate::index::{Index, Object};
use crate::model::{Configuration, Setting};
use crate::redact;

const LONGEST_VALUE: usize = 100;
/// Fields that the cluster's own controllers write.
const WRITTEN_BY_OPERATORS: [&str; 3] = ["observedConfig", "configuration", "forceRedeploymentReason"];

pub fn fingerprint(index: &Index) -> Vec<Configuration> {
    let kinds = index.kinds().filter(|(kind, _)| !matches!(*kind, "Event" | "Pod"));
    let objects = kinds.flat_map(|(_, objects)| objects);
    objects.filter_map(|object| Some(configuration(object, settings_field(object)?))).collect()
}

/// The field that holds the object's settings, if it is cluster configuration.
fn settings_field(object: &Object) -> Option<&'static str> {
    let is_configuration = match (&*object.group, &*object.kind) {
        ("", "ConfigMap") => {
            let is_monitoring =
                object.namespace.starts_with("openshift-") && object.name.ends_with("monitoring-config");
            return (is_monitoring || &*object.name == "admin-acks").then_some("data");
        }
        ("config.openshift.io", kind) => kind != "ClusterOperator",
        ("machineconfiguration.openshift.io", "MachineConfig") => {
            !object.name.starts_with("rendered-")
                && object.annotation("machineconfiguration.openshift.io/generated-by-controller-version").is_none()
        }
        ("machineconfiguration.openshift.io", kind) => {
            matches!(kind, "MachineConfigPool" | "KubeletConfig" | "ContainerRuntimeConfig")
        }
        ("operator.openshift.io" | "imageregistry.operator.openshift.io" | "samples.operator.openshift.io", _) => true,
        (_, kind) => {
            matches!(kind, "PerformanceProfile" | "NodeNetworkConfigurationPolicy" | "Subscription" | "CatalogSource")
        }
    };
    is_configuration.then_some("spec")
}

fn configuration(object: &Object, field: &str) -> Configuration {
    let mut settings = Vec::new();
    let fields = object.root().items(field).filter(|field| !WRITTEN_BY_OPERATORS.contains(&&*field.key()));
    fields.for_each(|child| flatten(child, field, &mut settings));
    // Operators edit their own objects and the pools, so the count of edits means nothing there.
    let is_edited_by_people = &*object.group == "config.openshift.io" || &*object.kind == "MachineConfig";
    let joined =
        |parts: [&str; 2], mark| parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(mark);
    Configuration {
        kind: joined([&object.kind, &object.group], "."),
        name: joined([&object.namespace, &object.name], "/"),
        generation: object.root().int("metadata.generation").filter(|_| is_edited_by_people),
        settings,
    }
}

fn flatten(field: Node, parent: &str, settings: &mut Vec<Setting>) {
    let path = format!("{parent}.{}", field.key());
    if field.is_map() {
        return field.children().for_each(|child| flatten(child, &path, settings));
    }
    let text = if field.is_list() { field.to_value().to_string().into() } else { field.text() };
    if field.is_null() || matches!(&*text, "" | "[]") {
        return;
    }
    // Masked before it is hashed, or a weak password could be guessed from the hash.
    let masked = if redact::names_a_credential(&field.key()) { redact::MASK.into() } else { redact::mask(&text) };
    let is_short = masked.len() <= LONGEST_VALUE && !masked.contains('\n') && !parent.starts_with("spec.config.");
    let value =
        if is_short { masked.into_owned() } else { format!("digest:{:012x}", redact::digest(&[&masked]) >> 16) };
    settings.push(Setting { path, value });
}
