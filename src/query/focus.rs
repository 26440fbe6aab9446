//! Which files and objects a question needs, decided before the gather's own CRDs are known.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::types::TypeName;
use crate::document::Node;
use crate::index::layout::Content;
use crate::index::{Interest, Need};
use crate::model::kinds;

#[derive(Clone, Default)]
pub struct Focus {
    /// The types that are kept whole.
    types: Vec<TypeName>,
    /// One of them may be a short name that only a CRD can explain.
    has_unknown: bool,
    /// Further kinds to read, less their bulky fields.
    others: Vec<&'static str>,
    reads_every_kind: bool,
    reads_everything: bool,
    keeps_own_events: bool,
    /// Only objects in this namespace are kept whole.
    namespace: Option<String>,
    pub interest: Interest,
}

impl Focus {
    pub fn on(types: Vec<TypeName>, namespace: Option<&str>) -> Self {
        let has_unknown = types.iter().any(|name| name.well_known().is_none());
        // A CRD holds the short names and the columns of its kind.
        let needs_definitions = has_unknown || types.iter().filter_map(TypeName::well_known).any(kinds::is_custom);
        let others = if needs_definitions { vec!["CustomResourceDefinition"] } else { Vec::new() };
        Self { types, has_unknown, others, namespace: namespace.map(str::to_owned), ..Self::default() }
    }

    pub fn with(mut self, kinds: &[&'static str]) -> Self {
        self.others.extend(kinds);
        self
    }

    /// Also keeps the events about objects of these types, in whichever namespace.
    pub fn with_own_events(self) -> Self {
        Self { keeps_own_events: true, ..self }
    }

    /// Also reads every kind that can have a status.
    pub fn with_every_kind(self) -> Self {
        Self { reads_every_kind: true, ..self }
    }

    /// Also reads all that a report does, logs included.
    pub fn with_report(self, interest: Interest) -> Self {
        Self { reads_everything: true, interest, ..self }
    }

    /// Also keeps the mappings that the scanner would pass over.
    pub fn with_bulk(mut self) -> Self {
        let need = |field| Need { objects: String::new(), field, given: None };
        self.interest.needs.extend(Interest::bulky_fields().map(need));
        self
    }

    pub fn asks_for(&self, kind: &str) -> bool {
        self.types.iter().any(|name| name.spells(kind))
    }

    pub fn to_interest(&self) -> Interest {
        let focus = self.clone();
        let is_whole = move |kind: &str, group: &str, object: Node| {
            if focus.keeps_own_events && kind == "Event" && !focus.asks_for(kind) {
                let about = ["involvedObject.kind", "regarding.kind"].iter().find_map(|path| object.at(path));
                return focus.has_unknown || about.is_none_or(|about| focus.asks_for(&about.text()));
            }
            let namespace = object.str("metadata.namespace");
            let is_elsewhere = !namespace.is_empty() && focus.namespace.as_ref().is_some_and(|own| *own != namespace);
            !is_elsewhere && (focus.asks_for(kind) || (focus.has_unknown && kinds::usual_group(kind) != Some(group)))
        };
        Interest { whole: Some(Arc::new(is_whole)), ..self.interest.clone() }
    }

    /// `path` begins at the root of its collection.
    pub fn reads(&self, path: &str, content: &Content) -> bool {
        match content {
            _ if self.reads_everything => true,
            Content::Log(_) | Content::ScrapeTargets => false,
            Content::Alerts => self.asks_for("Alert"),
            Content::Resources { .. } => well_known_kind(path).is_none_or(|kind| self.reads_kind(kind)),
            _ => true,
        }
    }

    fn reads_kind(&self, kind: &'static str) -> bool {
        let has_no_status = matches!(kind, "ConfigMap" | "Secret" | "CustomResourceDefinition" | "APIRequestCount");
        // The ClusterVersion tells one cluster from another.
        kind == "ClusterVersion"
            || self.others.contains(&kind)
            || self.asks_for(kind)
            || (self.reads_every_kind && !has_no_status)
    }
}

/// The kind that `oc adm inspect` writes to `path`.
fn well_known_kind(path: &str) -> Option<&'static str> {
    static BY_PLURAL: LazyLock<FxHashMap<String, (&str, &str)>> =
        LazyLock::new(|| kinds::well_known().map(|(kind, group)| (kinds::plural(kind), (kind, group))).collect());
    let mut parts = path.split('/');
    let directory = match parts.next()? {
        "namespaces" => parts.nth(1)?,
        "cluster-scoped-resources" => parts.next()?,
        _ => return None,
    };
    if directory == "pods" {
        return Some("Pod");
    }
    let (kind, group) = BY_PLURAL.get(parts.next()?.split('.').next()?)?;
    (directory == if group.is_empty() { "core" } else { group }).then_some(kind)
}
