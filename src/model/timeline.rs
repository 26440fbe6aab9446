//! What happened in the time before the collection, thinned to what fits one picture.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::time::Seconds;

/// Times are seconds since the Unix epoch.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Timeline {
    pub from: Seconds,
    pub to: Seconds,
    /// When the first cause, or the earliest of its consequences, began.
    pub onset: Option<Seconds>,
    pub tracks: Vec<Track>,
}

/// The lanes of one sort: operators, nodes, restarts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Track {
    pub name: String,
    pub lanes: Vec<Lane>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lane {
    pub name: String,
    pub marks: Vec<Mark>,
}

/// A stretch of time, or a moment when `from` equals `to`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mark {
    pub from: Seconds,
    pub to: Seconds,
    pub tone: Tone,
    pub label: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Recovery,
    Change,
    Warning,
    Failure,
}
