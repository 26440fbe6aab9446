//! Finds the objects in a YAML or JSON file.

use std::sync::Arc;

use super::layout::Content;
use super::{Interest, Object, saved};
use crate::document::{self, Bounds, Cutter, Node, Parsed};
use crate::model::{Problem, ProblemKind, counted};

/// What one file holds.
#[derive(Default)]
pub struct Found {
    pub objects: Vec<Object>,
    /// What was lost or passed over.
    pub problem: Option<Problem>,
    /// Some object came from a cluster, and is not a manifest that has yet to be applied.
    pub is_live: bool,
    /// Some object left its kind to the path, as only Insights does.
    pub is_untyped: bool,
}

pub struct Reader<'a> {
    pub path: &'a Arc<str>,
    pub content: &'a Content,
    pub interest: &'a Interest,
    pub bounds: Bounds,
    /// The text broke off, which valid YAML need not show.
    pub is_cut: bool,
}

impl Reader<'_> {
    pub fn read(&self, text: &str) -> Found {
        let found = self.read_text(text);
        // Untidy text is rare, and looking for it would cost more than the scan does.
        let is_loose = *self.content == Content::Loose;
        let Some(tidied) = found.problem.as_ref().and_then(|_| saved::tidy(text, is_loose)) else { return found };
        if tidied.text.trim().is_empty() && self.content.is_lost(text) {
            return found;
        }
        let mut found = if tidied.text.trim().is_empty() { Found::default() } else { self.read_text(&tidied.text) };
        let remark = tidied.remark.or_else(|| found.objects.is_empty().then(|| text.lines().take(1).collect()));
        let skipped = |remark| Problem::new(ProblemKind::Skipped, self.path, format!("the client wrote: {remark}"));
        found.problem = found.problem.or(remark.map(skipped));
        found
    }

    fn read_text(&self, text: &str) -> Found {
        let Parsed { documents, errors } = document::parse_within(text, &self.interest.skipped_keys(), self.bounds);
        let mut loss = errors.first().map(|error| format!("it cannot be read as YAML or JSON: {error}"));
        let (mut found, mut nameless, mut has_type) = (Found::default(), 0, false);
        for (position, document) in documents.iter().enumerate() {
            let (root, mut cutter) = (document.root(), Cutter::new(document));
            let list =
                root.children().find(|field| field.key() == "items").filter(|_| root.at("metadata.name").is_none());
            let mut items: Vec<Node> = match list {
                Some(list) => list.children().collect(),
                None if root.is_list() => root.children().collect(),
                None if self.is_cut && position + 1 == documents.len() && !document.is_json() => Vec::new(),
                None => vec![root],
            };
            // Keys are sorted, so a list's kind comes last and is the first thing that a cut loses.
            if list.is_some() && root.get("kind").is_none() && !document.is_json() {
                items.pop();
                loss.get_or_insert_with(|| "the list is cut short".to_owned());
            }
            has_type |= list.is_some() || root.get("kind").is_some();
            let mut add = |item| self.add(item, root, list.is_none(), &mut cutter, &mut found);
            nameless += items.into_iter().filter(|item| add(*item).is_none()).count();
        }
        // An install-config or a chart's values are YAML of another sort.
        let is_other = !matches!(self.content, Content::Resources { .. }) && !has_type && found.objects.is_empty();
        if nameless > 0 && !is_other {
            loss.get_or_insert_with(|| format!("{} in it had no kind or no name", counted(nameless, "object")));
        }
        if documents.is_empty() {
            loss.get_or_insert_with(|| "it holds no objects".to_owned());
        }
        Found { problem: loss.map(|loss| Problem::damaged(self.path, loss)), ..found }
    }

    fn add(&self, item: Node, list: Node, is_alone: bool, cutter: &mut Cutter, found: &mut Found) -> Option<()> {
        // The API leaves the type out of the items of a typed list.
        let list_kind = || Some(list.str("kind").strip_suffix("List")?.to_owned().into());
        let kind = item.get("kind").map(Node::text).or_else(list_kind).filter(|kind| !kind.is_empty());
        let api = item.get("apiVersion").or_else(|| list.get("apiVersion")).map(Node::text).unwrap_or_default();
        let is_untyped = kind.is_none();
        let (group, kind) = match (kind, self.content) {
            (Some(kind), _) => (api.split_once('/').map_or("", |(group, _)| group), kind),
            (None, Content::Untyped { group, kind }) => (*group, (*kind).into()),
            (None, _) => return None,
        };
        let (metadata, name) = match item.get("metadata") {
            Some(metadata) => (metadata, metadata.get("name")?.text()),
            // Insights keeps only the namespace, time, type, reason and message of an event.
            None if is_untyped && kind == "Event" && item.get("lastTimestamp").is_some() => {
                (item, format!("event-{}", found.objects.len() + 1).into())
            }
            None => return None,
        };
        let document = self.interest.unwanted(item, &kind, group, &name).map(|fields| cutter.cut(item, &fields).into());
        let version = metadata.str("resourceVersion").parse().unwrap_or(0);
        found.is_untyped |= is_untyped;
        found.is_live = found.is_live
            || version > 0
            || item.get("status").is_some_and(|status| status.children().next().is_some())
            || metadata.get("creationTimestamp").or_else(|| item.get("lastTimestamp")).is_some();

        let shared = |field: fn(&Object) -> &Arc<str>, text: &str| {
            found.objects.last().map(field).filter(|last| ***last == *text).cloned().unwrap_or_else(|| text.into())
        };
        found.objects.push(Object {
            group: shared(|object| &object.group, group),
            kind: shared(|object| &object.kind, &kind),
            namespace: shared(|object| &object.namespace, &metadata.str("namespace")),
            name: name.into(),
            path: self.path.clone(),
            freshness: (version, is_alone),
            document,
        });
        Some(())
    }
}

/// Tells a file of objects from the other YAML and JSON that a gather holds.
pub fn could_hold_objects(text: &str, content: &Content) -> bool {
    let has = |word: &str| memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some();
    let is_discovery = || has("apiVersion: apidiscovery.k8s.io/") || has("APIGroupDiscoveryList");
    match content {
        Content::Loose => has("apiVersion") && (has("metadata") || has("items")) && !is_discovery(),
        Content::Untyped { .. } => has("\"metadata\"") || has("\"lastTimestamp\""),
        _ => true,
    }
}
