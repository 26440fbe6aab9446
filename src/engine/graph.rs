//! Which objects suffer when one breaks, by the pointers that the objects themselves hold.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::gather::{Gather, workload_name};
use super::knowledge;
use crate::index::{Object, selects};
use crate::model::Subject;

pub struct Graph<'a> {
    gather: &'a Gather<'a>,
    /// The operator that lists an object or a namespace among its related objects, if only one does.
    related: FxHashMap<(String, String), Option<Subject>>,
    direct: RefCell<FxHashMap<Subject, Vec<Subject>>>,
}

impl<'a> Graph<'a> {
    pub fn new(gather: &'a Gather<'a>) -> Self {
        let mut related = FxHashMap::default();
        for operator in gather.index.all("ClusterOperator") {
            for object in operator.root().items("status.relatedObjects") {
                let key = (object.str("resource").into_owned(), object.str("name").into_owned());
                related
                    .entry(key)
                    .and_modify(|known: &mut Option<Subject>| {
                        drop(known.take_if(|known| *known.name != *operator.name))
                    })
                    .or_insert(Some(operator.subject()));
            }
        }
        Self { gather, related, direct: RefCell::default() }
    }

    /// All that depends on `subject`, nearest first.
    pub fn dependents(&self, subject: &Subject) -> Vec<Subject> {
        let mut found = vec![subject.clone()];
        let mut next = 0;
        while let Some(subject) = found.get(next).cloned() {
            let direct = self
                .direct
                .borrow_mut()
                .entry(subject)
                .or_insert_with_key(|subject| self.direct_dependents(subject))
                .clone();
            let new: Vec<_> = direct.into_iter().filter(|dependent| !found.contains(dependent)).collect();
            found.extend(new);
            next += 1;
        }
        found.split_off(1)
    }

    fn direct_dependents(&self, subject: &Subject) -> Vec<Subject> {
        let index = self.gather.index;
        let (object, namespace) = (index.find(subject), subject.namespace());
        let beside = |kind: &str, name: &str| Subject::new(kind, namespace, name);
        let naming = |kind: &str, namespace: &str, path: &str| -> Vec<Subject> {
            let names_it = |object: &&Object| object.root().select(path).iter().any(|name| name.text() == subject.name);
            index.in_namespace(kind, namespace).filter(names_it).map(Object::subject).collect()
        };
        let named = |kind: &str, namespace: &str, path: &str| -> Vec<Subject> {
            object
                .iter()
                .flat_map(|object| object.root().select(path))
                .map(|name| Subject::new(kind, namespace, &name.text()))
                .collect()
        };
        // A static pod is owned by its Node, most manifests by the ClusterVersion, and an InstallPlan by every
        // Subscription of its namespace; none of them suffers for that.
        let mut found: Vec<_> = object
            .iter()
            .flat_map(|object| object.owners())
            .filter(|owner| !matches!(owner.kind.as_str(), "Node" | "ClusterVersion") && subject.kind != "InstallPlan")
            .collect();
        match subject.kind.as_str() {
            "Pod" => {
                if found.is_empty() {
                    found.push(beside("Deployment", workload_name(&subject.name, None)));
                }
                found.extend(named("CatalogSource", namespace, "metadata.labels[olm.catalogSource]"));
                let labels = object
                    .and_then(|pod| pod.at("metadata.labels"))
                    .map(|labels| labels.to_value())
                    .unwrap_or_default();
                let selects_it = |service: &&Object| {
                    service.at("spec.selector").is_some_and(|selector| selects(&selector.to_value(), &labels))
                };
                found.extend(index.in_namespace("Service", namespace).filter(selects_it).map(Object::subject));
            }
            "ReplicaSet" if found.is_empty() => {
                found.push(beside("Deployment", subject.name.rsplit_once('-').map_or("", |(name, _)| name)))
            }
            "Service" => {
                for (kind, path) in [
                    ("APIService", "spec.service.name"),
                    ("ValidatingWebhookConfiguration", "webhooks[].clientConfig.service.name"),
                    ("MutatingWebhookConfiguration", "webhooks[].clientConfig.service.name"),
                ] {
                    found.extend(naming(kind, "", path));
                }
            }
            "PersistentVolumeClaim" => {
                found.extend(naming("Pod", namespace, "spec.volumes[].persistentVolumeClaim.claimName"))
            }
            "PersistentVolume" => found.extend(named(
                "PersistentVolumeClaim",
                &object.map(|volume| volume.str("spec.claimRef.namespace")).unwrap_or_default(),
                "spec.claimRef.name",
            )),
            "VolumeAttachment" => found.extend(named("PersistentVolume", "", "spec.source.persistentVolumeName")),
            "Secret" => found.extend(naming("Pod", namespace, "spec.volumes[].secret.secretName")),
            "ConfigMap" => found.extend(naming("Pod", namespace, "spec.volumes[].configMap.name")),
            "Machine" => found.extend(named("Node", "", "status.nodeRef.name")),
            "Node" => found.extend(object.and_then(pool_of)),
            "Job" => {
                // An unpack Job is named by a hash, so only the place and the message tie it to its plan.
                let is_unpacking = |object: &&Object| {
                    object
                        .at("status")
                        .is_some_and(|status| status.source().to_lowercase().contains("bundle unpacking failed"))
                };
                let catalog_namespaces = ["spec.sourceNamespace", "status.bundleLookups[].catalogSourceRef.namespace"];
                let is_from_here = |object: &&Object| {
                    catalog_namespaces
                        .iter()
                        .flat_map(|path| object.root().select(path))
                        .any(|field| field.text() == namespace)
                };
                found.extend(
                    index
                        .all("InstallPlan")
                        .chain(index.all("Subscription"))
                        .filter(is_from_here)
                        .filter(is_unpacking)
                        .map(Object::subject),
                );
            }
            "InstallPlan" => {
                found.extend(naming("Subscription", namespace, "status.installPlanRef.name"));
                found.extend(named("ClusterServiceVersion", namespace, "spec.clusterServiceVersionNames[]"));
            }
            "ClusterServiceVersion" => found.extend(naming("Subscription", namespace, "status.currentCSV")),
            "Subscription" => found.extend(named("ClusterServiceVersion", namespace, "status.currentCSV")),
            "CatalogSource" => found.extend(
                index.all("Subscription").filter(|user| user.str("spec.source") == subject.name).map(Object::subject),
            ),
            _ => {}
        }
        found.extend(self.operator_of(subject));
        found
    }

    fn operator_of(&self, subject: &Subject) -> Option<Subject> {
        let related = |resource: String, name: &str| self.related.get(&(resource, name.to_owned())).cloned().flatten();
        match subject.kind.as_str() {
            "ClusterOperator" | "ClusterVersion" | "Node" | "Subscription" | "InstallPlan" => None,
            // Add-ons are OLM's business, but no fault of theirs is a fault of OLM.
            "ClusterServiceVersion" => related("clusterserviceversions".to_owned(), &subject.name),
            kind => match knowledge::component_of(subject) {
                Some(component) if component.name == "cluster-version" => {
                    Some(Subject::new("ClusterVersion", "", "version"))
                }
                Some(component) => Some(Subject::new("ClusterOperator", "", &component.name)),
                None => related("namespaces".to_owned(), subject.namespace())
                    .or_else(|| related(crate::model::kinds::plural(kind), &subject.name)),
            },
        }
    }
}

/// Read from the name of the node's rendered configuration, `rendered-POOL-HASH`.
fn pool_of(node: &Object) -> Option<Subject> {
    let config = node.annotation("machineconfiguration.openshift.io/desiredConfig")?.text();
    Some(Subject::new("MachineConfigPool", "", config.strip_prefix("rendered-")?.rsplit_once('-')?.0))
}
