//! Finds the objects in a YAML or JSON file.

use std::sync::Arc;

use super::{Interest, Object};
use crate::document::{self, Cutter, Node};

pub struct Reader<'a> {
    pub path: Arc<str>,
    pub interest: &'a Interest,
    pub objects: Vec<Object>,
    /// What was lost.
    pub errors: Vec<String>,
}

impl Reader<'_> {
    /// `is_cut` says that the text broke off, which valid YAML need not show.
    pub fn read(&mut self, text: &str, is_cut: bool) {
        let parsed = document::parse(text, &self.interest.skipped_keys());
        self.errors.extend(parsed.errors.iter().map(|error| format!("it is not valid YAML or JSON: {error}")));
        for (position, document) in parsed.documents.iter().enumerate() {
            let (root, mut cutter) = (document.root(), Cutter::new(document));
            let is_cut = is_cut && position + 1 == parsed.documents.len();
            let list =
                root.children().find(|field| field.key() == "items").filter(|_| root.at("metadata.name").is_none());
            let mut items: Vec<Node> = match list {
                Some(list) => list.children().collect(),
                None if root.is_list() => root.children().collect(),
                None if is_cut => Vec::new(),
                None => vec![root],
            };
            // Keys are sorted, so a list's kind comes last and is the first thing that a cut loses.
            if list.is_some() && root.get("kind").is_none() {
                items.pop();
                self.errors.push("the list is cut short".to_owned());
            }
            let is_alone = list.is_none();
            let nameless =
                items.into_iter().filter(|item| self.add(*item, root, is_alone, &mut cutter).is_none()).count();
            if nameless > 0 {
                self.errors.push(format!("{} in it had no kind or no name", crate::model::counted(nameless, "object")));
            }
        }
    }

    fn add(&mut self, item: Node, list: Node, is_alone: bool, cutter: &mut Cutter) -> Option<()> {
        // The API leaves the type out of the items of a typed list.
        let list_kind = || Some(list.str("kind").strip_suffix("List")?.to_owned().into());
        let kind = item.get("kind").map(Node::text).or_else(list_kind).filter(|kind| !kind.is_empty())?;
        let api = item.get("apiVersion").or_else(|| list.get("apiVersion")).map(Node::text).unwrap_or_default();
        let group = api.split_once('/').map_or("", |(group, _)| group);
        let metadata = item.get("metadata")?;
        let name = metadata.get("name")?.text();
        let document = self.interest.unwanted(item, &kind, group, &name).map(|fields| cutter.cut(item, &fields).into());

        let shared = |field: fn(&Object) -> &Arc<str>, text: &str| {
            self.objects.last().map(field).filter(|last| ***last == *text).cloned().unwrap_or_else(|| text.into())
        };
        self.objects.push(Object {
            group: shared(|object| &object.group, group),
            kind: shared(|object| &object.kind, &kind),
            namespace: shared(|object| &object.namespace, &metadata.str("namespace")),
            name: name.into(),
            path: self.path.clone(),
            freshness: (metadata.str("resourceVersion").parse().unwrap_or(0), is_alone),
            document,
        });
        Some(())
    }
}

/// Tells a file of objects from the other YAML and JSON that a gather holds.
pub fn could_hold_objects(text: &str) -> bool {
    let has = |word: &str| memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some();
    has("apiVersion") && has("metadata") && !has("apidiscovery.k8s.io/")
}
