//! The summary of a batch. These types are `summary.json`.

mod formats;
mod tables;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::record::{Fault, Manifest, Outcome, Record, SCHEMA_VERSION};
use super::{Shard, store};
use crate::model::{Confidence, Severity, Verdict};

#[derive(Serialize)]
pub struct Summary {
    schema_version: u32,
    pub totals: Totals,
    /// The shards of the batch that the summary does not cover.
    pub missing_shards: Vec<Shard>,
    /// Not every report was made with the same options, signatures and version.
    mixed_settings: bool,
    /// Broken clusters by the signature that explains them, most frequent first.
    causes: Vec<Group>,
    /// Faults that no signature explains, by likeness.
    unexplained: Vec<Group>,
    /// Clusters that are not broken, by their first warning.
    warnings: Vec<Group>,
    repeats: Vec<Repeat>,
    pub failed: Vec<Failure>,
    passed_over: BTreeSet<String>,
    /// One for each cluster in each input.
    pub reports: Vec<Row>,
}

#[derive(Serialize)]
pub struct Totals {
    pub inputs: usize,
    pub failed: usize,
    pub reports: usize,
    /// A report with no cluster id counts as a cluster of its own.
    pub clusters: usize,
    pub explained: usize,
    pub unexplained: usize,
    pub warnings: usize,
    pub inconclusive: usize,
    pub no_fault: usize,
    /// The reports, of any status, that were made from damaged input.
    pub damaged: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Explained,
    Unexplained,
    Warnings,
    Inconclusive,
    NoFault,
    Failed,
}

#[derive(Clone, Serialize)]
struct Link {
    input: String,
    /// The Markdown report, relative to the summary. The JSON one lies beside it.
    report: String,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    link: Link,
    status: Status,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
pub struct Failure {
    pub input: String,
    pub reason: String,
}

#[derive(Serialize)]
struct Group {
    count: usize,
    clusters: usize,
    versions: BTreeMap<String, usize>,
    platforms: BTreeMap<String, usize>,
    /// The fault as the first of `members` has it.
    #[serde(flatten)]
    example: Fault,
    members: Vec<Link>,
}

#[derive(Serialize)]
struct Repeat {
    cluster_id: String,
    /// Oldest first.
    gathers: Vec<Gather>,
}

#[derive(Serialize)]
struct Gather {
    #[serde(flatten)]
    link: Link,
    collected_at: Option<String>,
    version: Option<String>,
    headline: String,
}

impl Summary {
    pub(super) fn new(manifest: &Manifest, mut records: BTreeMap<String, Record>) -> Self {
        let mut inputs: Vec<_> = manifest.inputs.iter().collect();
        inputs.sort_by_key(|(name, label)| (*label, *name));
        let (mut reports, mut failed, mut settings) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (name, label) in inputs {
            let record = records.remove(name).unwrap_or_default();
            failed.extend(record.failure.map(|reason| Failure { input: label.clone(), reason }));
            settings.extend((!record.results.is_empty()).then_some(record.settings));
            let link = Link { input: label.clone(), report: store::report_path(name, "md") };
            reports.extend(record.results.into_iter().map(|outcome| Row::new(link.clone(), outcome)));
        }
        let with = |status| reports.iter().filter(move |row| row.status == status);
        let by_cause = |status| groups(with(status).filter_map(|row| Some((row, row.outcome.cause.as_ref()?))));
        let divisions: BTreeSet<_> = manifest.shards.iter().map(|shard| Shard { number: 1, ..*shard }).collect();
        let expected = divisions.into_iter().flat_map(Shard::siblings);
        Self {
            schema_version: SCHEMA_VERSION,
            totals: Totals {
                inputs: manifest.inputs.len(),
                failed: failed.len(),
                reports: reports.len(),
                clusters: clusters(reports.iter()),
                explained: with(Status::Explained).count(),
                unexplained: with(Status::Unexplained).count(),
                warnings: with(Status::Warnings).count(),
                inconclusive: with(Status::Inconclusive).count(),
                no_fault: with(Status::NoFault).count(),
                damaged: reports.iter().filter(|row| row.outcome.damage.is_some()).count(),
            },
            missing_shards: expected.filter(|shard| !manifest.shards.contains(shard)).collect(),
            mixed_settings: settings.len() > 1,
            causes: by_cause(Status::Explained),
            unexplained: groups(
                reports.iter().flat_map(|row| row.outcome.unexplained.iter().map(move |fault| (row, fault))),
            ),
            warnings: by_cause(Status::Warnings),
            repeats: repeats(&reports),
            failed,
            passed_over: manifest.passed_over.clone(),
            reports,
        }
    }

    /// The worst finding in any report.
    pub fn severity(&self) -> Option<Severity> {
        self.reports.iter().filter_map(|row| row.outcome.severity).max()
    }
}

impl Row {
    fn new(link: Link, outcome: Outcome) -> Self {
        let is_known = outcome.cause.as_ref().is_some_and(|cause| cause.confidence == Confidence::Known);
        let status = match outcome.verdict {
            Some(Verdict::CauseFound) if is_known => Status::Explained,
            Some(Verdict::CauseFound | Verdict::CauseNotFound) => Status::Unexplained,
            Some(Verdict::Warnings) => Status::Warnings,
            Some(Verdict::Inconclusive) | None => Status::Inconclusive,
            Some(Verdict::NoFault) => Status::NoFault,
        };
        Self { link, status, outcome }
    }
}

fn clusters<'a>(rows: impl Iterator<Item = &'a Row>) -> usize {
    let ids = rows.enumerate().map(|(at, row)| row.outcome.cluster_id.as_ref().ok_or(at));
    ids.collect::<BTreeSet<_>>().len()
}

fn groups<'a>(faults: impl Iterator<Item = (&'a Row, &'a Fault)>) -> Vec<Group> {
    let mut alike: BTreeMap<&str, (&Fault, Vec<&Row>)> = BTreeMap::new();
    for (row, fault) in faults {
        let (_, rows) = alike.entry(&fault.likeness).or_insert((fault, Vec::new()));
        // Two like faults in one report count once.
        if !rows.last().is_some_and(|last| std::ptr::eq(*last, row)) {
            rows.push(row);
        }
    }
    let group = |(example, rows): (&Fault, Vec<&Row>)| Group {
        count: rows.len(),
        clusters: clusters(rows.iter().copied()),
        versions: tally(rows.iter().map(|row| &row.outcome.version)),
        platforms: tally(rows.iter().map(|row| &row.outcome.platform)),
        example: example.clone(),
        members: rows.iter().map(|row| row.link.clone()).collect(),
    };
    let mut groups: Vec<_> = alike.into_values().map(group).collect();
    groups.sort_by_key(|group| Reverse((group.count, group.clusters)));
    groups
}

fn tally<'a>(values: impl Iterator<Item = &'a Option<String>>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value.as_deref().unwrap_or("unknown").to_owned()).or_default() += 1);
    counts
}

fn repeats(rows: &[Row]) -> Vec<Repeat> {
    let mut by_cluster: BTreeMap<&String, Vec<Gather>> = BTreeMap::new();
    for Row { link, outcome, .. } in rows {
        let Outcome { cluster_id: Some(id), collected_at, version, headline, .. } = outcome else { continue };
        let (collected_at, version, headline) = (collected_at.clone(), version.clone(), headline.clone());
        by_cluster.entry(id).or_default().push(Gather { link: link.clone(), collected_at, version, headline });
    }
    let repeat = |(id, mut gathers): (&String, Vec<Gather>)| {
        gathers.sort_by(|a, b| a.collected_at.cmp(&b.collected_at));
        Repeat { cluster_id: id.clone(), gathers }
    };
    by_cluster.into_iter().filter(|(_, gathers)| gathers.len() > 1).map(repeat).collect()
}
