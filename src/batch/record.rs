//! What a batch keeps about its inputs. Later versions read these files, so every field has a default.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Shard, fingerprint};
use crate::engine::chain;
use crate::index::logs::line;
use crate::model::{Confidence, Finding, Report, Severity, Verdict};
use crate::redact::{self, Masked};
use crate::report::words;

/// Raised when a field changes its meaning, not when one is added.
pub const SCHEMA_VERSION: u32 = 1;
const SLUG_CHARS: usize = 80;
const UNEXPLAINED_PER_REPORT: usize = 3;
const QUOTE_CHARS: usize = 240;

/// What one run set out to do. It is written first, so a merge can tell what was never reached.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub schema_version: u32,
    pub shards: BTreeSet<Shard>,
    /// The label of each input, by the name of its files.
    pub inputs: BTreeMap<String, String>,
    pub passed_over: BTreeSet<String>,
}

/// What came of one input.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub schema_version: u32,
    /// The input's absolute path, or a stand-in for it.
    pub source: String,
    /// Changes when the input does.
    pub stamp: String,
    /// Changes when the options, the signatures or mgsift's version do.
    pub settings: String,
    /// The sizes of the report files, by which one that a crash cut short is known.
    pub report_bytes: Vec<u64>,
    /// One for each cluster in the input.
    pub results: Vec<Outcome>,
    /// Why there is no report.
    pub failure: Option<String>,
    /// The failure may have been the machine's, so the next run tries again.
    pub retry: bool,
}

/// What the summary needs of one report.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub cluster_id: Option<String>,
    pub version: Option<String>,
    pub platform: Option<String>,
    pub collected_at: Option<String>,
    pub verdict: Option<Verdict>,
    pub headline: String,
    /// The worst of any finding.
    pub severity: Option<Severity>,
    /// What was lost from a damaged input.
    pub damage: Option<String>,
    /// The first finding, unless it is only a note.
    pub cause: Option<Fault>,
    /// The critical faults that no signature explains, `cause` among them.
    pub unexplained: Vec<Fault>,
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Fault {
    pub signature: String,
    pub title: String,
    pub confidence: Confidence,
    pub error_class: Option<String>,
    pub quote: String,
    /// The same for faults that look alike, in any cluster.
    pub likeness: String,
}

impl Outcome {
    pub fn new(report: &Masked) -> Self {
        // A mere symptom below the first finding says little that a signature could be written for.
        let is_unexplained = |(rank, finding): &(usize, &Finding)| match finding.confidence {
            _ if finding.severity < Severity::Critical => false,
            Confidence::Known => false,
            Confidence::Likely => true,
            Confidence::Lead => *rank == 0,
        };
        let unexplained = report.causes().enumerate().filter(is_unexplained).take(UNEXPLAINED_PER_REPORT);
        let Report { cluster, findings, verdict, .. } = &**report;
        Self {
            cluster_id: cluster.id.clone(),
            version: cluster.version.clone(),
            platform: cluster.platform.clone(),
            collected_at: cluster.collected_at.clone(),
            verdict: Some(*verdict),
            headline: words::headline(report),
            severity: findings.iter().map(|finding| finding.severity).max(),
            damage: words::damage(report),
            cause: findings.first().filter(|first| first.severity > Severity::Info).map(Fault::new),
            unexplained: unexplained.map(|(_, finding)| Fault::new(finding)).collect(),
        }
    }
}

impl Fault {
    fn new(finding: &Finding) -> Self {
        let mut evidence = finding.evidence.first().cloned().unwrap_or_default();
        let likeness = likeness(finding, &evidence.text);
        redact::shorten_quote(&mut evidence, QUOTE_CHARS);
        Self {
            signature: finding.signature.clone(),
            title: finding.title.clone(),
            confidence: finding.confidence,
            error_class: finding.error_class.clone(),
            quote: evidence.text,
            likeness,
        }
    }
}

/// A known fault is its signature, an error is its words without the names in them, and a symptom is what shows it.
fn likeness(finding: &Finding, quote: &str) -> String {
    match finding.confidence {
        Confidence::Known => finding.signature.clone(),
        Confidence::Likely if !quote.is_empty() => {
            let names: Vec<_> =
                finding.subjects.iter().take(1).flat_map(|subject| [&subject.name, subject.namespace()]).collect();
            let without_names = |text: &str| {
                let words = text.split('"').step_by(2).flat_map(str::split_whitespace);
                let words = words.map(|word| word.trim_end_matches([':', ',', '.']));
                // A dot inside a word makes it a host or a file.
                words
                    .filter(|word| !names.contains(word) && !word.contains('.'))
                    .map(str::to_lowercase)
                    .collect::<Vec<_>>()
            };
            // "fatal error" alone is like too much, so a short phrase is judged with the text around it.
            let mut texts = [&chain::phrase(quote), quote].map(without_names).into_iter();
            let words = texts.find(|words| words.len() >= 3).map_or(quote.to_owned(), |words| words.join(" "));
            let class = finding.error_class.as_deref().unwrap_or("error");
            format!("{class}/{:016x}", line::template(words.as_bytes()))
        }
        _ => match finding.subjects.first() {
            Some(subject) if subject.kind == "ClusterOperator" => format!("{}/{}", finding.signature, subject.name),
            _ => finding.signature.clone(),
        },
    }
}

/// The name of an input's files: the end of its label, to be read, and a hash of its key, to be unique.
pub fn file_name(label: &str, key: &str) -> String {
    let words: Vec<_> = label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug = words.join("-");
    let slug = slug[slug.len().saturating_sub(SLUG_CHARS)..].trim_start_matches('-');
    format!("{}-{}", if slug.is_empty() { "input" } else { slug }, fingerprint(&[key]))
}
