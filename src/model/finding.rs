//! One finding, with its subjects and evidence.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    /// Stays the same across gathers while the fault does, whatever the pod suffixes and times.
    pub id: String,
    /// The signature or built-in check that made the finding.
    pub signature: String,
    pub title: String,
    pub summary: String,
    pub severity: Severity,
    pub subjects: Vec<Subject>,
    pub evidence: Vec<Evidence>,
    /// The id of the finding that explains this one.
    pub caused_by: Option<String>,
    /// Why `caused_by` was set.
    #[serde(default)]
    pub link: Option<Link>,
    #[serde(default)]
    pub role: Role,
    #[serde(default)]
    pub confidence: Confidence,
    /// The class of the innermost error, such as `name-lookup`.
    #[serde(default)]
    pub error_class: Option<String>,
    /// When it began, in RFC 3339.
    #[serde(default)]
    pub since: Option<String>,
    #[serde(default)]
    pub remedy: String,
    #[serde(default)]
    pub commands: Vec<Command>,
    /// What changed just before it began.
    #[serde(default)]
    pub changes: Vec<String>,
    /// What in the gather does not fit.
    #[serde(default)]
    pub against: Vec<String>,
    #[serde(default)]
    pub references: Vec<String>,
    /// The mgsift command that shows more, with `ARCHIVE` in place of the input.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub more: Option<String>,
}

impl Finding {
    /// `more` without the directories above the gather's own, which `mgsift cat` does not need.
    pub fn short_more(&self) -> Option<String> {
        let more = self.more.clone()?;
        let shortened = |word: &String| {
            let quote = self.evidence.iter().find(|quote| word.starts_with(&quote.path));
            // What is left must not pass for an option.
            quote.map_or(word.clone(), |quote| word[root_of(&quote.path).len()..].trim_start_matches('-').to_owned())
        };
        let words = shlex::split(&more)?;
        let short: Vec<_> = words.iter().map(shortened).collect();
        if short == words { Some(more) } else { shlex::try_join(short.iter().map(String::as_str)).ok() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Info,
    Warning,
    Critical,
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Info => "info",
            Self::Warning => "warning",
            Self::Critical => "critical",
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Starts a chain.
    Cause,
    /// Follows from something else.
    #[default]
    Symptom,
    /// Explains no outage: a latent risk or an update blocker.
    Risk,
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Cause => "cause",
            Self::Symptom => "symptom",
            Self::Risk => "risk",
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Confidence {
    /// Only symptoms were found.
    #[default]
    Lead,
    /// A specific error was found, which no signature knows.
    Likely,
    /// A signature recognised the fault.
    Known,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    pub reason: String,
    /// Nothing in the gather names the cause; it only fits.
    pub guess: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Subject {
    pub kind: String,
    /// Null for a cluster-scoped object.
    pub namespace: Option<String>,
    pub name: String,
}

impl Subject {
    pub fn new(kind: &str, namespace: &str, name: &str) -> Self {
        let namespace = (!namespace.is_empty()).then(|| namespace.to_owned());
        Self { kind: kind.to_owned(), namespace, name: name.to_owned() }
    }

    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or_default()
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(out, "{} {namespace}/{}", self.kind, self.name),
            None => write!(out, "{} {}", self.kind, self.name),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Evidence {
    /// Relative to the archive or directory given.
    pub path: String,
    /// Where `text` begins, counted from 1.
    pub line: usize,
    /// Quoted from the file, masked. " … " stands for a part left out.
    pub text: String,
    /// How often and how lately it was seen, or why it is quoted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The part of `text` that matters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<String>,
    /// The surrounding lines, for the formats that show them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub context: Option<Excerpt>,
}

/// The directories of `path` above the gather's own, such as the one named for its image. Empty, or ends in a slash.
pub fn root_of(path: &str) -> &str {
    const OWN: &str = "cluster-scoped-resources namespaces host_service_logs nodes monitoring etcd_info static-pods \
        network_logs pod_network_connectivity_check audit_logs bootstrap control-plane";
    let directories = path.split_inclusive('/').filter_map(|part| part.strip_suffix('/'));
    let above = directories.take_while(|directory| !OWN.split(' ').any(|own| own == *directory));
    &path[..above.map(|directory| directory.len() + 1).sum()]
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Excerpt {
    pub first_line: usize,
    pub text: String,
}

/// A shell command to run next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Command {
    /// What it is for.
    pub why: String,
    pub run: String,
    /// What it changes or destroys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}
