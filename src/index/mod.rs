//! What one cluster's files hold: objects by identity, a digest of each log, and when they were collected.

mod builder;
mod cluster;
mod collections;
mod event;
mod interest;
pub mod layout;
pub mod logs;
mod monitoring;
mod object;
mod part;
mod resources;
mod saved;

pub use builder::{Builder, Error, build};
pub use event::Event;
pub use interest::{Interest, Need, Watch};
pub use object::{Condition, Object, Selector, selects};
pub use resources::could_hold_objects;

use std::collections::{BTreeMap, BTreeSet};

use crate::model::time::Seconds;
use crate::model::{Cluster, Problem, Subject, kinds};
use logs::Log;

/// The API group of what the index makes objects of, though Kubernetes does not: alerts, targets, files.
pub const OWN_GROUP: &str = "mgsift";

#[derive(Default)]
pub struct Index {
    /// By kind, then sorted by namespace and name.
    objects: BTreeMap<String, Vec<Object>>,
    /// The namespace and plural of each list that was collected, empty ones too.
    lists: BTreeSet<(String, String)>,
    /// Sorted by path.
    pub logs: Vec<Log>,
    pub problems: Vec<Problem>,
    pub cluster: Cluster,
    /// The start of the collection.
    pub now: Seconds,
    /// When the first install completed.
    pub installed_at: Option<Seconds>,
}

impl Index {
    /// Every object of a kind, in the group that the bare name usually means.
    pub fn all<'a>(&'a self, kind: &str) -> impl Iterator<Item = &'a Object> + Clone + use<'a> {
        in_usual_group(kind, self.of_kind(kind))
    }

    pub fn in_namespace<'a>(
        &'a self,
        kind: &str,
        namespace: &str,
    ) -> impl Iterator<Item = &'a Object> + Clone + use<'a> {
        in_usual_group(kind, within(self.of_kind(kind), namespace))
    }

    pub fn get(&self, kind: &str, namespace: &str, name: &str) -> Option<&Object> {
        in_usual_group(kind, named(within(self.of_kind(kind), namespace), name)).next()
    }

    pub fn find(&self, subject: &Subject) -> Option<&Object> {
        self.get(&subject.kind, subject.namespace(), &subject.name)
    }

    /// The objects that fit `selector`, in the namespaces that fit the glob `namespace`.
    pub fn select<'a>(&'a self, selector: Selector, namespace: &str) -> Vec<&'a Object> {
        let mut found = Vec::new();
        let mut add = |mut objects: &'a [Object]| {
            if !namespace.contains('*') {
                objects = within(objects, namespace);
                if !selector.name.contains('*') {
                    objects = named(objects, selector.name);
                }
            }
            let fits = |object: &&Object| {
                selector.fits(&object.kind, &object.group, &object.name)
                    && crate::pattern::fits(namespace, &object.namespace)
            };
            found.extend(objects.iter().filter(fits));
        };
        if selector.kind.contains('*') {
            self.kinds().filter(|(kind, _)| *kind != "Event").for_each(|(_, objects)| add(objects));
        } else {
            add(self.of_kind(selector.kind));
        }
        found
    }

    /// Each kind's name with its objects, of every group.
    pub fn kinds(&self) -> impl Iterator<Item = (&str, &[Object])> {
        self.objects.iter().map(|(kind, objects)| (kind.as_str(), objects.as_slice()))
    }

    /// Whether the absence of such an object proves anything. `namespace` is empty for cluster scope.
    pub fn was_collected(&self, kind: &str, namespace: &str) -> bool {
        self.lists.contains(&(namespace.to_owned(), kinds::plural(kind)))
            || !within(self.of_kind(kind), namespace).is_empty()
    }

    /// Whether a list of this kind was collected anywhere, even an empty one.
    pub fn was_listed(&self, kind: &str) -> bool {
        let plural = kinds::plural(kind);
        self.lists.iter().any(|(_, listed)| *listed == plural)
    }

    pub fn object_count(&self) -> usize {
        self.objects.values().flatten().filter(|object| &*object.group != OWN_GROUP).count()
    }

    /// The Node that a journal's host name stands for; the host name itself when there is none.
    pub fn node_of_host<'a>(&'a self, host: &'a str) -> &'a str {
        let nodes = within(self.of_kind("Node"), "");
        let is_host = |name: &str| name.strip_prefix(host).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let from = nodes.partition_point(|node| *node.name < *host);
        let mut candidates = nodes[from..].iter().take_while(|node| node.name.starts_with(host));
        let short = || self.get("Node", "", host.split('.').next()?);
        candidates.find(|node| is_host(&node.name)).or_else(short).map_or(host, |node| &node.name)
    }

    fn of_kind(&self, kind: &str) -> &[Object] {
        self.objects.get(kind).map_or(&[], Vec::as_slice)
    }
}

fn in_usual_group<'a>(kind: &str, objects: &'a [Object]) -> impl Iterator<Item = &'a Object> + Clone + use<'a> {
    let group = kinds::usual_group(kind);
    objects.iter().filter(move |object| group.is_none_or(|group| *group == *object.group))
}

fn within<'a>(objects: &'a [Object], namespace: &str) -> &'a [Object] {
    let from = &objects[objects.partition_point(|object| *object.namespace < *namespace)..];
    &from[..from.partition_point(|object| *object.namespace == *namespace)]
}

fn named<'a>(objects: &'a [Object], name: &str) -> &'a [Object] {
    let from = &objects[objects.partition_point(|object| *object.name < *name)..];
    &from[..from.partition_point(|object| *object.name == *name)]
}
