//! The items of a signature's examples.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Span;

/// One object, event, log line, alert or file of a tiny gather, or its version.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Item {
    /// `Kind[.group]/name`.
    pub object: Option<String>,
    /// An event's reason.
    pub event: Option<String>,
    /// A log source, with no wildcard.
    pub log: Option<String>,
    /// A firing alert's name.
    pub alert: Option<String>,
    /// The path of a JSON file.
    pub file: Option<String>,
    /// The cluster version.
    pub version: Option<String>,

    pub namespace: Option<String>,
    /// `Type=Status`.
    pub condition: Option<String>,
    pub reason: Option<String>,
    pub message: Option<String>,
    /// How long before the collection it happened.
    pub age: Option<Span>,
    /// An object's fields, an alert's labels or a file's content. The text `ago(20m)` becomes a time.
    pub with: Option<serde_json::Value>,
    /// An event's involved object, as `Kind/name`.
    pub about: Option<String>,
    /// An event's type.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    /// How often the event or line repeats.
    pub count: Option<usize>,
    pub line: Option<String>,
    pub pod: Option<String>,
    pub node: Option<String>,
}
