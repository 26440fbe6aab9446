//! Compares two reports: what was resolved, what is new, what persists, and what changed in the cluster.

mod changes;

pub use changes::{Area, Change};

use std::collections::HashMap;

use serde::Serialize;

use crate::anonymize::{self, is_anonymized};
use crate::model::{Cluster, Finding, Report, SCHEMA_VERSION, Severity, counted};
use crate::redact::Masked;

/// What a finding can rest on, in the words of `coverage.not_collected`: the kind of its subject, or a quoted file.
const KINDS: [(&str, &str); 6] = [
    ("ClusterVersion", "the cluster version"),
    ("ClusterOperator", "cluster operators"),
    ("Node", "nodes"),
    ("MachineConfigPool", "machine config pools"),
    ("Pod", "pods"),
    ("Alert", "alerts"),
];
const FILES: [(&str, &str); 5] = [
    ("/logs/", "container logs"),
    ("kubelet", "kubelet journals"),
    ("crio_service", "CRI-O journals"),
    ("/events", "events"),
    ("etcd_info/", "etcd status"),
];

#[derive(Debug, Serialize)]
pub struct Diff<'r> {
    pub schema_version: u32,
    pub outcome: Outcome,
    /// Null when either id is unknown.
    pub same_cluster: Option<bool>,
    pub before: &'r Cluster,
    pub after: &'r Cluster,
    /// What limits the comparison.
    pub caveats: Vec<String>,
    pub resolved: Vec<&'r Finding>,
    /// Gone, but the later input lacks what would show them.
    pub unverified: Vec<&'r Finding>,
    pub new: Vec<&'r Finding>,
    /// As they are in the later report.
    pub persisting: Vec<&'r Finding>,
    pub changes: Vec<Change>,
    /// The finding that the outcome is about.
    #[serde(skip)]
    pub subject: Option<&'r Finding>,
    /// Only one side is anonymized.
    #[serde(skip)]
    pub is_mixed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The first cause is gone, and nothing as grave is left.
    Fixed,
    /// The first cause is gone, but something as grave persists or is new.
    PartlyFixed,
    NotFixed,
    /// An input does not hold what would tell, or only one is anonymized.
    Unknown,
    /// There is a new fault, graver than any before.
    Worse,
    NoFault,
    DifferentClusters,
}

pub fn compare<'r>(before: &'r Masked, after: &'r Masked) -> Diff<'r> {
    let (persisting, new, gone) = pair(before, after);
    let (resolved, unverified): (Vec<_>, Vec<_>) =
        gone.into_iter().partition(|finding| could_show(finding, before, after));
    let is_mixed = is_mixed(before, after);
    let id = |report: &Report| {
        let id = report.cluster.id.clone()?;
        Some(if is_mixed && !is_anonymized(report) { anonymize::cluster_id(&id) } else { id })
    };
    let same_cluster = id(before).zip(id(after)).map(|(before, after)| before == after);

    let fault = |report: &'r Report| report.findings.first().filter(|first| first.severity > Severity::Info);
    let leads = |list: &[&Finding], cause: &Finding| list.first().is_some_and(|first| std::ptr::eq(*first, cause));
    let (outcome, subject) = match (fault(before), fault(after)) {
        _ if same_cluster == Some(false) => (Outcome::DifferentClusters, None),
        _ if is_mixed => (Outcome::Unknown, None),
        (was, Some(now)) if hides_more(before, after) && was.is_none_or(|was| now.severity > was.severity) => {
            (Outcome::Unknown, Some(now))
        }
        (None, None) if !after.coverage.complete || after.cluster.operators < before.cluster.operators.min(1) => {
            (Outcome::Unknown, None)
        }
        (None, None) => (Outcome::NoFault, None),
        (None, Some(now)) => (Outcome::Worse, Some(now)),
        (Some(was), Some(now)) if now.severity > was.severity => (Outcome::Worse, Some(now)),
        (Some(was), _) if leads(&unverified, was) => (Outcome::Unknown, Some(was)),
        (Some(was), _) if !leads(&resolved, was) => (Outcome::NotFixed, Some(was)),
        (Some(was), Some(now)) if now.severity == was.severity => (Outcome::PartlyFixed, Some(now)),
        (Some(was), _) => (Outcome::Fixed, Some(was)),
    };
    Diff {
        schema_version: SCHEMA_VERSION,
        outcome,
        same_cluster,
        before: &before.cluster,
        after: &after.cluster,
        caveats: caveats(before, after, same_cluster),
        resolved,
        unverified,
        new,
        persisting,
        changes: if is_mixed { Vec::new() } else { changes::between(before, after) },
        subject,
        is_mixed,
    }
}

/// The persisting, the new and the gone, each in rank order.
///
/// Findings that would share an id are numbered `#2`, `#3`, and those numbers shift when one of them is resolved.
fn pair<'r>(before: &'r Report, after: &'r Report) -> (Vec<&'r Finding>, Vec<&'r Finding>, Vec<&'r Finding>) {
    let stem = |finding: &'r Finding| finding.id.split('#').next().unwrap_or_default();
    let mut was_paired = [vec![false; before.findings.len()], vec![false; after.findings.len()]];
    let likenesses: [fn(&Finding) -> &str; 3] =
        [|finding| &finding.title, |finding| finding.error_class.as_deref().unwrap_or_default(), |_| ""];
    for likeness in likenesses {
        let mut waiting: HashMap<_, Vec<usize>> = HashMap::new();
        for (at, finding) in before.findings.iter().enumerate().rev().filter(|(at, _)| !was_paired[0][*at]) {
            waiting.entry((stem(finding), likeness(finding))).or_default().push(at);
        }
        for (at, finding) in after.findings.iter().enumerate() {
            let twins = waiting.get_mut(&(stem(finding), likeness(finding))).filter(|_| !was_paired[1][at]);
            if let Some(twin) = twins.and_then(Vec::pop) {
                (was_paired[0][twin], was_paired[1][at]) = (true, true);
            }
        }
    }
    let pick = |report: &'r Report, side: usize, wanted: bool| {
        report
            .findings
            .iter()
            .zip(&was_paired[side])
            .filter(|(_, paired)| **paired == wanted)
            .map(|(finding, _)| finding)
            .collect()
    };
    (pick(after, 1, true), pick(after, 1, false), pick(before, 0, false))
}

/// Whether `after` holds what `finding` was made from, so that its absence means something.
fn could_show(finding: &Finding, before: &Report, after: &Report) -> bool {
    let is_lost = |part: &str| lacks(after, part) && !lacks(before, part);
    let has_namespace =
        |report: &Report, namespace: &str| report.inventory.namespaces.iter().any(|name| name == namespace);
    let is_subject_lost = finding.subjects.first().is_some_and(|subject| {
        KINDS.iter().any(|(kind, part)| *kind == subject.kind && is_lost(part))
            || (has_namespace(before, subject.namespace()) && !has_namespace(after, subject.namespace()))
    });
    let is_file_lost = finding.evidence.first().is_some_and(|quote| {
        let is_object = quote.path.ends_with(".yaml") && !quote.path.contains("/events");
        !is_object && FILES.iter().find(|(file, _)| quote.path.contains(file)).is_some_and(|(_, part)| is_lost(part))
    });
    let is_comparable = !hides_more(after, before) && !is_mixed(before, after);
    is_comparable && after.coverage.complete && !is_subject_lost && !is_file_lost
}

/// A report counts what its ignore list hid but does not name it, so it may be any finding of the other.
fn hides_more(report: &Report, other: &Report) -> bool {
    report.coverage.ignored > other.coverage.ignored
}

/// Names in one report are stand-ins in the other.
fn is_mixed(before: &Report, after: &Report) -> bool {
    is_anonymized(before) != is_anonymized(after)
}

fn lacks(report: &Report, part: &str) -> bool {
    report.coverage.not_collected.iter().any(|missing| missing == part)
}

fn caveats(before: &Report, after: &Report, same_cluster: Option<bool>) -> Vec<String> {
    let mut caveats = Vec::new();
    if same_cluster.is_none() {
        caveats.push("A cluster id is missing, so these may be different clusters.".to_owned());
    }
    if after.cluster.collected_at.is_some() && after.cluster.collected_at < before.cluster.collected_at {
        caveats.push("AFTER was collected earlier than BEFORE; the two may be swapped.".to_owned());
    }
    for (name, report) in [("BEFORE", before), ("AFTER", after)] {
        if is_mixed(before, after) && is_anonymized(report) {
            caveats.push(format!("Only {name} is anonymized, so names do not match; add --anonymize to compare them."));
        }
        if !report.coverage.complete {
            caveats.push(format!("{name} is damaged, so some of its findings may be missing."));
        }
        if report.coverage.ignored > 0 {
            caveats.push(format!("The ignore list hid {} of {name}.", counted(report.coverage.ignored, "finding")));
        }
    }
    let lost: Vec<_> = after.coverage.not_collected.iter().filter(|part| !lacks(before, part)).cloned().collect();
    if !lost.is_empty() {
        caveats.push(format!("Collected in BEFORE but not in AFTER: {}.", lost.join(", ")));
    }
    if before.coverage.signatures != after.coverage.signatures {
        caveats.push("The two reports were made with different signatures.".to_owned());
    }
    caveats
}
