//! What the index keeps. A gather is too large to hold, so its readers say what they will ask.

use std::sync::Arc;

use super::Selector;
use super::object::is_copied_version;
use crate::document::Node;
use crate::pattern::{Pattern, fits};

#[derive(Default, Clone)]
pub struct Interest {
    /// Log lines to look for. A hit names its watch by position.
    pub watches: Vec<Watch>,
    pub needs: Vec<Need>,
    /// Globs for the reasons of the Normal events to keep. Warnings are always kept.
    pub event_reasons: Vec<String>,
    /// Keep the lines around each log line that is kept.
    pub context: bool,
    /// Which objects to keep with all their fields.
    pub whole: Option<Arc<IsWhole>>,
    /// Keep the alerts that are not firing yet.
    pub pending_alerts: bool,
}

/// Decides by kind, API group and the object.
pub type IsWhole = dyn Fn(&str, &str, Node) -> bool + Send + Sync;

#[derive(Clone)]
pub struct Watch {
    /// Globs such as `pod/openshift-etcd/*`.
    pub sources: Vec<String>,
    pub pattern: Arc<Pattern>,
}

/// A bulky field that somebody reads after all.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    /// `Kind[.group][/name]`.
    pub objects: String,
    /// One of [`Interest::bulky_fields`].
    pub field: &'static str,
    /// Only objects that have this other field can match, so only they need it.
    pub given: Option<String>,
}

/// Mappings that make up a third of all YAML, and say nothing about health.
const SKIPPED: [&str; 2] = ["fieldsV1", "openAPIV3Schema"];

/// The fields that are dropped from a kind unless a [`Need`] names them.
const BULKY: &[(&str, &[&str])] = &[
    ("APIRequestCount", &["status.last24h", "status.currentHour"]),
    ("ClusterServiceVersion", &["spec.icon", "spec.description", "spec.install", "spec.customresourcedefinitions"]),
    ("ConfigMap", &["data", "binaryData"]),
    ("ControllerRevision", &["data"]),
    ("Event", &["metadata.managedFields"]),
    ("DaemonSet", &["spec.template", "metadata.managedFields"]),
    ("Deployment", &["spec.template"]),
    (
        "Pod",
        &[
            "metadata.managedFields",
            "spec.containers[].command",
            "spec.containers[].args",
            "spec.containers[].env",
            "spec.containers[].volumeMounts",
            "spec.initContainers[].command",
            "spec.initContainers[].env",
        ],
    ),
    ("ReplicaSet", &["spec.template", "metadata.managedFields"]),
    ("Template", &["objects", "parameters"]),
];

/// Settings are small; CA bundles and dashboards are not.
const SMALL_CONFIG_MAP_BYTES: usize = 4096;

fn last_key(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

impl Interest {
    /// The names of the fields that are left out unless needed.
    pub fn bulky_fields() -> impl Iterator<Item = &'static str> {
        SKIPPED.into_iter().chain(BULKY.iter().flat_map(|(_, paths)| paths.iter().map(|path| last_key(path))))
    }

    pub(super) fn skipped_keys(&self) -> Vec<&'static str> {
        SKIPPED.into_iter().filter(|key| self.needs.iter().all(|need| need.field != *key)).collect()
    }

    /// The fields to drop from an object; `None` to keep only its identity.
    pub(super) fn unwanted<'a>(&self, object: Node<'a>, kind: &str, group: &str, name: &str) -> Option<Vec<Node<'a>>> {
        if self.whole.as_ref().is_some_and(|is_whole| is_whole(kind, group, object)) {
            return Some(Vec::new());
        }
        let mut paths = BULKY.iter().find(|(bulky, _)| *bulky == kind).map_or(&[][..], |(_, paths)| paths);
        match kind {
            "Event" if object.str("type") != "Warning" => {
                let reason = object.str("reason");
                self.event_reasons.iter().find(|glob| fits(glob, &reason))?;
            }
            "ConfigMap" if object.get("data").is_some_and(|data| data.size() < SMALL_CONFIG_MAP_BYTES) => paths = &[],
            "ClusterServiceVersion" if is_copied_version(object) => {
                return Some(
                    ["spec", "metadata.annotations", "status.requirementStatus"]
                        .iter()
                        .filter_map(|path| object.at(path))
                        .collect(),
                );
            }
            _ => {}
        }
        let is_needed = |path: &str| {
            let mut needs = self
                .needs
                .iter()
                .filter(|need| path.ends_with(need.field) && Selector::parse(&need.objects).fits(kind, group, name));
            needs.any(|need| need.given.as_ref().is_none_or(|given| !object.select(given).is_empty()))
        };
        Some(paths.iter().filter(|path| !is_needed(path)).flat_map(|path| object.select(path)).collect())
    }
}
