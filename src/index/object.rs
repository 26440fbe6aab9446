//! One Kubernetes object, and the ways to name several.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use crate::document::{Document, Node};
use crate::model::time::Seconds;
use crate::model::{Subject, kinds};
use crate::pattern::fits;

#[derive(Debug)]
pub struct Object {
    /// Empty for the core group.
    pub group: Arc<str>,
    pub kind: Arc<str>,
    /// Empty for cluster scope.
    pub namespace: Arc<str>,
    pub name: Box<str>,
    pub path: Arc<str>,
    /// Among copies of one object, the greatest is kept: the newest, then the one in its own file.
    pub(super) freshness: (u64, bool),
    /// `None` when nothing asked for more than its identity.
    pub(super) document: Option<Box<Document<'static>>>,
}

impl Object {
    /// An object that the gather only speaks of.
    pub fn stand_in(subject: &Subject) -> Self {
        let value = serde_json::json!({"kind": subject.kind, "metadata": {"name": subject.name, "namespace": subject.namespace}});
        Self {
            group: kinds::usual_group(&subject.kind).unwrap_or_default().into(),
            kind: subject.kind.as_str().into(),
            namespace: subject.namespace().into(),
            name: subject.name.as_str().into(),
            path: "".into(),
            freshness: (0, false),
            document: Some(Document::from_value(&value).into()),
        }
    }

    pub fn has_content(&self) -> bool {
        self.document.is_some()
    }

    pub fn root(&self) -> Node<'_> {
        static EMPTY: LazyLock<Document> = LazyLock::new(|| Document::from_value(&serde_json::json!({})));
        self.document.as_deref().unwrap_or_else(|| &EMPTY).root()
    }

    pub fn subject(&self) -> Subject {
        Subject::new(&self.kind, &self.namespace, &self.name)
    }

    pub fn at(&self, path: &str) -> Option<Node<'_>> {
        self.root().at(path)
    }

    pub fn str(&self, path: &str) -> Cow<'_, str> {
        self.root().str(path)
    }

    pub fn label(&self, key: &str) -> Option<Node<'_>> {
        self.at("metadata.labels")?.get(key)
    }

    pub fn annotation(&self, key: &str) -> Option<Node<'_>> {
        self.at("metadata.annotations")?.get(key)
    }

    pub fn created(&self) -> Option<Seconds> {
        self.root().time("metadata.creationTimestamp")
    }

    pub fn conditions(&self) -> impl Iterator<Item = Condition<'_>> {
        self.root().items("status.conditions").map(|node| Condition {
            kind: node.str("type"),
            status: node.str("status"),
            node,
        })
    }

    /// The condition of that type, if it has that status.
    pub fn condition(&self, kind: &str, status: &str) -> Option<Condition<'_>> {
        self.conditions().find(|condition| condition.kind == kind && condition.status == status)
    }

    pub fn owners(&self) -> impl Iterator<Item = Subject> {
        self.root().items("metadata.ownerReferences").map(|owner| {
            let kind = owner.str("kind");
            let is_cluster_scoped = matches!(&*kind, "Node" | "ClusterVersion" | "ClusterOperator");
            Subject::new(&kind, if is_cluster_scoped { "" } else { &self.namespace }, &owner.str("name"))
        })
    }

    pub fn is_healthy_operator(&self) -> bool {
        self.condition("Available", "True").is_some() && self.condition("Degraded", "True").is_none()
    }

    /// OLM copies a ClusterServiceVersion into every namespace that it watches.
    pub fn is_copy(&self) -> bool {
        &*self.kind == "ClusterServiceVersion" && is_copied_version(self.root())
    }
}

pub(super) fn is_copied_version(root: Node) -> bool {
    root.str("status.reason") == "Copied" || !root.select("metadata.labels[olm.copiedFrom]").is_empty()
}

pub struct Condition<'a> {
    pub kind: Cow<'a, str>,
    pub status: Cow<'a, str>,
    pub node: Node<'a>,
}

impl Condition<'_> {
    pub fn since(&self) -> Option<Seconds> {
        self.node.time("lastTransitionTime")
    }
}

/// `Kind[.group][/name]`, each part a glob.
#[derive(Debug, Clone, Copy)]
pub struct Selector<'a> {
    pub kind: &'a str,
    pub group: Option<&'a str>,
    pub name: &'a str,
}

impl<'a> Selector<'a> {
    pub fn parse(text: &'a str) -> Self {
        let (kind, name) = text.split_once('/').unwrap_or((text, "*"));
        match kind.split_once('.') {
            Some((kind, group)) => Self { kind, group: Some(group), name },
            None => Self { kind, group: kinds::usual_group(kind), name },
        }
    }

    pub fn fits(&self, kind: &str, group: &str, name: &str) -> bool {
        fits(self.kind, kind) && self.group.is_none_or(|glob| fits(glob, group)) && fits(self.name, name)
    }
}

/// Whether a label selector, or a Service's plain map of labels, selects `labels`.
pub fn selects(selector: &serde_json::Value, labels: &serde_json::Value) -> bool {
    let has_all =
        |wanted: &serde_json::Value| wanted.as_object().into_iter().flatten().all(|(key, value)| labels[key] == *value);
    if selector.get("matchLabels").is_none() && selector.get("matchExpressions").is_none() {
        return has_all(selector);
    }
    let holds = |term: &serde_json::Value| {
        let label = term["key"].as_str().and_then(|key| labels.get(key));
        let is_listed =
            label.is_some_and(|label| term["values"].as_array().is_some_and(|values| values.contains(label)));
        match term["operator"].as_str() {
            Some("In") => is_listed,
            Some("NotIn") => !is_listed,
            Some("Exists") => label.is_some(),
            Some("DoesNotExist") => label.is_none(),
            _ => false,
        }
    };
    has_all(&selector["matchLabels"]) && selector["matchExpressions"].as_array().into_iter().flatten().all(holds)
}
