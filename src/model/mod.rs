//! What a report is made of. These types are the JSON contract in `docs/report.schema.json`.

mod finding;
mod inventory;
pub mod kinds;
mod release;
mod texts;
pub mod time;
mod timeline;

pub use finding::{Command, Confidence, Evidence, Excerpt, Finding, Link, Role, Severity, Subject, root_of};
pub use inventory::{Configuration, Inventory, NodeState, OperatorState, PodState, PoolState, Setting};
pub use release::Release;
pub use texts::Texts;
pub use timeline::{Lane, Mark, Timeline, Tone, Track};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const SCHEMA_VERSION: u32 = 1;

/// The diagnosis of one cluster at one collection time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    pub schema_version: u32,
    #[serde(default)]
    pub verdict: Verdict,
    pub cluster: Cluster,
    pub coverage: Coverage,
    /// Most likely cause first; each cause is followed by its consequences.
    pub findings: Vec<Finding>,
    #[serde(default)]
    pub inventory: Inventory,
    /// Only made for the formats that draw it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timeline: Option<Timeline>,
}

impl Report {
    /// The findings that nothing else explains, in rank order.
    pub fn causes(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.caused_by.is_none())
    }

    /// Each cause with its consequences, in rank order.
    pub fn families(&self) -> impl Iterator<Item = (&Finding, &[Finding])> {
        self.findings.chunk_by(|_, next| next.caused_by.is_some()).filter_map(<[Finding]>::split_first)
    }

    /// Everything that follows from `cause`, directly or not.
    pub fn consequences(&self, cause: &Finding) -> &[Finding] {
        let after = self.findings.iter().position(|finding| finding.id == cause.id).map_or(0, |at| at + 1);
        let mut family = std::collections::HashSet::from([&cause.id]);
        let count = self.findings[after..]
            .iter()
            .take_while(|finding| {
                finding.caused_by.as_ref().is_some_and(|id| family.contains(id)) && family.insert(&finding.id)
            })
            .count();
        &self.findings[after..after + count]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Something is broken, and the first finding names why.
    CauseFound,
    /// Something is broken, and the first finding is only the best lead.
    CauseNotFound,
    /// Nothing is broken, but there is a warning.
    Warnings,
    /// Nothing was found, but too little was read to call the cluster healthy.
    #[default]
    Inconclusive,
    NoFault,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Cluster {
    pub id: Option<String>,
    pub version: Option<String>,
    pub platform: Option<String>,
    /// When the collection began, in RFC 3339. Every age counts back from it.
    pub collected_at: Option<String>,
    /// The input has no `timestamp` file, so `collected_at` is the newest time found in it.
    pub collected_at_estimated: bool,
    pub network: Option<String>,
    pub topology: Option<String>,
    /// The first install has not completed.
    pub installing: bool,
    /// The version that an unfinished update started from.
    pub updating_from: Option<String>,
    pub nodes: usize,
    pub nodes_ready: usize,
    pub operators: usize,
    pub operators_healthy: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Coverage {
    /// False when input was damaged or cut short.
    pub complete: bool,
    /// Distinct objects by API group, kind, namespace and name.
    pub objects: usize,
    /// Container and installer log files, empty ones too.
    pub logs: usize,
    /// Node journals and kernel logs.
    pub journals: usize,
    pub problems: Vec<Problem>,
    /// What was checked and found healthy.
    pub healthy: Vec<String>,
    /// What could not be checked because the input does not hold it.
    pub not_collected: Vec<String>,
    /// How many signatures ran.
    pub signatures: usize,
    /// How many findings the ignore list hid.
    pub ignored: usize,
}

/// Something that could not be read or evaluated.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Problem {
    pub kind: ProblemKind,
    pub path: String,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    /// Data was lost, so the report is not complete.
    Damaged,
    /// A signature's expression failed, so that signature may have missed something.
    Signature,
    /// A file was passed over, and no cluster data is known to be lost.
    Skipped,
}

impl Problem {
    pub fn new(kind: ProblemKind, path: &str, message: impl ToString) -> Self {
        Self { kind, path: path.to_owned(), message: message.to_string() }
    }

    pub fn damaged(path: &str, message: impl ToString) -> Self {
        Self::new(ProblemKind::Damaged, path, message)
    }
}

/// "1 pod", "2 pods".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and 3 more".
pub fn listed<T: AsRef<str>>(items: &[T], most: usize) -> String {
    let shown: Vec<&str> = items.iter().take(most).map(AsRef::as_ref).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
