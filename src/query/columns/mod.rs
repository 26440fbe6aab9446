//! The columns of each kind: those of Kubernetes for its own kinds, and those of its CRD for any other.

mod cluster;
mod custom;
mod events;
mod network;
mod openshift;
mod pods;
mod storage;
mod workloads;

pub use events::event_table;
pub use openshift::revisions;

use std::borrow::Cow;

use rayon::prelude::*;

use super::table::{Table, or, or_none};
use super::types::Type;
use super::units;
use crate::document::Node;
use crate::index::{Index, Object};

/// A kind, its headers and its cells. `|` parts the headers, and `+` marks one that only `-o wide` shows.
type Layout = (&'static str, &'static str, fn(View) -> Vec<String>);

const BUILT_IN: [&[Layout]; 7] = [
    pods::LAYOUTS,
    workloads::LAYOUTS,
    events::LAYOUTS,
    cluster::LAYOUTS,
    network::LAYOUTS,
    storage::LAYOUTS,
    openshift::LAYOUTS,
];

pub fn table(index: &Index, of: &Type, objects: &[&Object], is_wide: bool) -> Table {
    let layout = BUILT_IN.into_iter().flatten().find(|(kind, ..)| match kind.split_once('.') {
        Some((kind, group)) => of.kind == kind && of.group == group,
        None => of.is(kind),
    });
    let views = objects.par_iter().with_min_len(64).map(|object| View { index, object });
    let mut table = match layout {
        Some((_, headers, cells)) => Table::new(headers, views.map(cells).collect::<Vec<_>>()),
        None => custom::table(of, &views.collect::<Vec<_>>()),
    };
    let shown: Vec<bool> = table.headers.iter().map(|header| is_wide || !header.starts_with('+')).collect();
    table.headers.iter_mut().for_each(|header| *header = header.trim_start_matches('+').to_owned());
    for row in table.rows.iter_mut().chain([&mut table.headers]) {
        let mut shown = shown.iter();
        row.retain(|_| shown.next() == Some(&true));
    }
    table
}

/// An object, with the ways in which cells show its fields.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub index: &'a Index,
    pub object: &'a Object,
}

impl<'a> View<'a> {
    fn name(self) -> &'a str {
        &self.object.name
    }

    fn str(self, path: &str) -> Cow<'a, str> {
        self.object.str(path)
    }

    fn or(self, path: &str, absent: &str) -> String {
        or(self.str(path), absent)
    }

    fn int(self, path: &str) -> i64 {
        self.object.root().int(path).unwrap_or(0)
    }

    fn has(self, path: &str) -> bool {
        self.object.at(path).is_some()
    }

    fn items(self, path: &str) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.object.root().items(path)
    }

    fn count(self, path: &str) -> usize {
        self.items(path).count()
    }

    /// Every value at a path such as `spec.containers[].name`.
    fn all(self, path: &str) -> Vec<Cow<'a, str>> {
        self.object.root().select(path).into_iter().map(Node::text).collect()
    }

    fn joined(self, path: &str) -> String {
        self.all(path).join(",")
    }

    fn since(self, path: &str) -> String {
        units::age(self.object.root().time(path), self.index.now)
    }

    fn age(self) -> String {
        self.since("metadata.creationTimestamp")
    }

    fn is_deleted(self) -> bool {
        self.has("metadata.deletionTimestamp")
    }

    fn is(self, condition: &str) -> bool {
        self.object.condition(condition, "True").is_some()
    }

    /// `key=value` for each field of a map. Kubernetes sorts the pairs, so `app.x=1` comes before `app=1`.
    pub fn pairs(map: Option<Node>) -> Vec<String> {
        let fields = map.into_iter().flat_map(Node::children);
        let mut pairs: Vec<_> = fields.map(|field| format!("{}={}", field.key(), field.text())).collect();
        pairs.sort();
        pairs
    }

    fn labels(self, path: &str) -> String {
        or_none(Self::pairs(self.object.at(path)).join(","))
    }

    /// A label selector as `-l` would spell it.
    fn selector(self, path: &str) -> String {
        let labels = self.items(&format!("{path}.matchLabels"));
        let mut terms: Vec<_> =
            labels.map(|label| (label.key(), format!("{}={}", label.key(), label.text()))).collect();
        for term in self.items(&format!("{path}.matchExpressions")) {
            let (key, mut values) = (term.str("key"), term.items("values").map(Node::text).collect::<Vec<_>>());
            values.sort();
            let text = match &*term.str("operator") {
                "Exists" => key.to_string(),
                "DoesNotExist" => format!("!{key}"),
                operator => format!("{key} {} ({})", operator.to_lowercase(), values.join(",")),
            };
            terms.push((key, text));
        }
        terms.sort();
        or_none(terms.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(","))
    }
}

/// "a,b,c + 2 more...".
fn first_three<T: AsRef<str>>(items: &[T]) -> String {
    let shown = items.iter().take(3).map(AsRef::as_ref).collect::<Vec<_>>().join(",");
    if items.len() > 3 { format!("{shown} + {} more...", items.len() - 3) } else { shown }
}
