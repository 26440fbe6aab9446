//! The keys of a signature file. `docs/signatures.md` explains them; these comments become the schema.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Item;
use crate::expr::Expression;
use crate::model::time::{self, Seconds};
use crate::model::{Command, Role, Severity};
use crate::pattern::Pattern;

/// One fault that mgsift recognises.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// Names the thing at fault. There is one finding for each distinct title.
    pub title: String,
    pub severity: Severity,
    pub role: Role,
    /// What it means.
    pub summary: String,
    /// What to do.
    pub remedy: String,
    #[serde(default)]
    pub commands: Vec<Command>,
    /// The source of the message, or a public report.
    #[serde(default)]
    pub references: Vec<String>,
    /// Clauses that must all hold.
    #[serde(rename = "match")]
    pub clauses: Vec<Clause>,
    /// `Kind/NAME` or `Kind/NAMESPACE/NAME`. Without it, the first clause gives the subject.
    pub subject: Option<String>,
    /// Spelled like `subject`: what the finding names when its subject only reports the fault.
    pub at_fault: Option<String>,
    /// Objects whose findings fold under this one.
    #[serde(default)]
    pub explains: Vec<String>,
    /// The first fixed release of each stream.
    #[serde(default)]
    pub fixed_in: Vec<String>,
    /// The releases on which it can fire, such as `>=4.16, <4.17`.
    pub versions: Option<String>,
    /// Named examples on which it fires.
    pub fires: BTreeMap<String, Vec<Item>>,
    /// Named near misses on which it stays quiet.
    pub quiet: BTreeMap<String, Vec<Item>>,
}

/// One source, with the filters that narrow it.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Clause {
    /// Objects, as `Kind[.group][/name]`.
    pub object: OneOrMany,
    /// Unhealthy objects and all that they say, as `Kind[.group][/name]`.
    pub failing: OneOrMany,
    /// Events, by reason.
    pub event: OneOrMany,
    /// `pod/NAMESPACE/CONTAINER`, `journal/UNIT`, `dmesg`, `installer` or `gather`.
    pub log: OneOrMany,
    /// Firing alerts, by name.
    pub alert: OneOrMany,
    /// A JSON file under `etcd_info/`.
    pub file: OneOrMany,
    /// Alternatives, of which one must hold.
    pub any: Vec<Clause>,
    /// A clause that nothing may match.
    pub not: Option<Box<Clause>>,

    pub namespace: OneOrMany,
    /// The involved object of an event, as `Kind[/name]`.
    pub about: OneOrMany,
    /// `Type=Status`.
    pub condition: OneOrMany,
    /// A regex on the condition's reason.
    #[schemars(with = "Option<String>")]
    pub reason: Option<Pattern>,
    /// The field that is quoted and that `regex` reads.
    pub field: Option<String>,
    /// A regex on the log line, or on each line of the message. It ignores case.
    #[schemars(with = "Option<String>")]
    pub regex: Option<Arc<Pattern>>,
    /// A CEL expression that must be true.
    #[serde(rename = "where")]
    #[schemars(with = "Option<String>")]
    pub test: Option<Expression>,
    /// Variables, each a CEL expression.
    #[schemars(with = "BTreeMap<String, String>")]
    pub bind: BTreeMap<String, Expression>,
    /// Names the object for later clauses.
    #[serde(rename = "as")]
    pub alias: Option<String>,
    /// How long the condition must have held, or how old the object must be.
    #[serde(rename = "for")]
    pub held_for: Option<Span>,
    /// How recent the line or event must be.
    pub within: Option<Span>,
    /// How many lines, event repeats or objects there must be.
    pub at_least: Option<usize>,
    /// In how many different minutes the line must occur.
    pub minutes: Option<usize>,
    /// Adds evidence when it matches, and is never required.
    pub optional: bool,

    /// Its place among the catalogue's log watches.
    #[serde(skip)]
    pub watch: usize,
}

impl Clause {
    /// This clause and every clause inside it.
    pub fn tree(&self) -> Vec<&Clause> {
        let inner = self.any.iter().chain(self.not.as_deref());
        std::iter::once(self).chain(inner.flat_map(Clause::tree)).collect()
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.test.iter().chain(self.bind.values())
    }

    /// The texts that may hold a `{variable}` of an earlier clause.
    pub fn selectors(&self) -> impl Iterator<Item = &String> {
        [&self.object, &self.failing, &self.namespace, &self.about].into_iter().flat_map(|values| values.iter())
    }
}

/// One value or a list of alternatives.
#[derive(Debug, Default)]
pub struct OneOrMany(Vec<String>);

impl std::ops::Deref for OneOrMany {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

impl<'de> Deserialize<'de> for OneOrMany {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Not `untagged`, whose errors say neither where nor what was expected.
        struct Values;

        impl<'de> Visitor<'de> for Values {
            type Value = Vec<String>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a text or a list of texts")
            }

            fn visit_str<E: Error>(self, value: &str) -> Result<Self::Value, E> {
                Ok(vec![value.to_owned()])
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(list))
            }
        }

        deserializer.deserialize_any(Values).map(Self)
    }
}

impl JsonSchema for OneOrMany {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "OneOrMany".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["string", "array"], "items": {"type": "string"}})
    }
}

/// A span such as `10m` or `3h`.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Span(pub Seconds);

impl TryFrom<String> for Span {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        time::parse_span(&text).map(Self)
    }
}
