//! The summary as people read it. Markdown and HTML show the same words and tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Group, Link, Status, Summary};
use crate::model::{Confidence, Release, counted, listed, time};

const EXAMPLES: usize = 3;
const VALUES_LISTED: usize = 6;

pub struct Table {
    pub heading: &'static str,
    pub introduction: &'static str,
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

pub type Cell = Vec<Span>;

pub enum Span {
    Text(String),
    Code(String),
    Link { text: String, target: String },
}

impl Summary {
    pub fn headline(&self) -> String {
        let totals = &self.totals;
        let parts = [
            (totals.explained, "explained"),
            (totals.unexplained, "broken but unexplained"),
            (totals.warnings, "with warnings"),
            (totals.no_fault, "with no fault found"),
            (totals.inconclusive, "inconclusive"),
            (totals.failed, "failed"),
        ];
        let parts: Vec<_> =
            parts.iter().filter(|(count, _)| *count > 0).map(|(count, words)| format!("{count} {words}")).collect();
        let size = format!("{}, {}", counted(totals.inputs, "input"), counted(totals.clusters, "cluster"));
        if parts.is_empty() { size } else { format!("{size}: {}", parts.join(", ")) }
    }

    /// What limits the summary.
    pub fn notes(&self) -> Vec<String> {
        let totals = &self.totals;
        let missing: Vec<_> = self.missing_shards.iter().map(ToString::to_string).collect();
        let passed_over: Vec<_> = self.passed_over.iter().collect();
        let notes = [
            (!missing.is_empty()).then(|| format!("Part of a batch. Shards not covered: {}.", listed(&missing, 20))),
            self.mixed_settings
                .then(|| "The reports were not all made with the same options, signatures and version.".to_owned()),
            (totals.reports + totals.failed > totals.inputs)
                .then(|| "Some inputs hold several gathers, and each of those is counted.".to_owned()),
            (totals.damaged > 0).then(|| format!("{} came from damaged input.", counted(totals.damaged, "report"))),
            (!passed_over.is_empty()).then(|| {
                let count = counted(passed_over.len(), "file");
                format!("Passed over {count} that no gather holds: {}.", listed(&passed_over, EXAMPLES))
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    pub(super) fn tables(&self) -> Vec<Table> {
        const GROUP: &[&str] =
            &["Gathers", "Clusters", "Fault, as in the first example", "Versions", "Platforms", "Examples"];
        let table = |heading, introduction, columns, rows| Table { heading, introduction, columns, rows };
        let rows = |groups: &[Group]| groups.iter().map(group_row).collect();
        let failed = self.failed.iter().map(|failure| vec![text(&failure.input), text(&failure.reason)]);
        let damaged =
            self.reports.iter().filter_map(|row| Some(vec![link(&row.link), text(row.outcome.damage.as_ref()?)]));
        let repeats = self.repeats.iter().flat_map(|repeat| {
            repeat.gathers.iter().enumerate().map(|(at, gather)| {
                let cluster = if at == 0 { vec![Span::Code(repeat.cluster_id.clone())] } else { Vec::new() };
                let [collected, version] = [collected(&gather.collected_at), optional(&gather.version)];
                vec![cluster, collected, version, text(&gather.headline), link(&gather.link)]
            })
        });
        let all = self.reports.iter().map(|row| {
            let outcome = &row.outcome;
            let (version, platform) = (optional(&outcome.version), optional(&outcome.platform));
            let (status, collected) = (text(row.status.words()), collected(&outcome.collected_at));
            vec![link(&row.link), status, text(&outcome.headline), version, platform, collected]
        });
        let mut tables = vec![
            table("Root causes", "Broken clusters, by the signature that explains them.", GROUP, rows(&self.causes)),
            table(
                "No signature explains these",
                "Grouped by likeness; each is a candidate for a new signature. A gather can be in several groups.",
                GROUP,
                rows(&self.unexplained),
            ),
            table("Warnings", "Clusters that are not broken, by their first warning.", GROUP, rows(&self.warnings)),
            table("Inputs that failed", "These have no report.", &["Input", "Why"], failed.collect()),
            table("Damaged inputs", "Ask for these again.", &["Input", "What is missing"], damaged.collect()),
            table(
                "Repeat gathers",
                "Clusters that were gathered more than once, oldest gather first.",
                &["Cluster", "Collected", "Version", "Verdict", "Input"],
                repeats.collect(),
            ),
            table(
                "All reports",
                "Each has a JSON twin beside it.",
                &["Input", "Status", "Verdict", "Version", "Platform", "Collected"],
                all.collect(),
            ),
        ];
        tables.retain(|table| !table.rows.is_empty());
        tables
    }
}

impl Status {
    fn words(self) -> &'static str {
        match self {
            Self::Explained => "explained",
            Self::Unexplained => "unexplained",
            Self::Warnings => "warnings",
            Self::Inconclusive => "inconclusive",
            Self::NoFault => "no fault",
            Self::Failed => "failed",
        }
    }
}

fn group_row(group: &Group) -> Vec<Cell> {
    let fault = &group.example;
    let mut about = vec![Span::Text(fault.title.clone())];
    if fault.confidence == Confidence::Known {
        about.push(Span::Code(fault.signature.clone()));
    } else if !fault.quote.is_empty() && !fault.title.ends_with(&fault.quote) {
        about.push(Span::Code(fault.quote.clone()));
    }
    let mut examples: Cell = group.members.iter().take(EXAMPLES).flat_map(link).collect();
    examples.extend((group.count > EXAMPLES).then(|| Span::Text(format!("and {} more", group.count - EXAMPLES))));
    let mut streams: BTreeMap<String, usize> = BTreeMap::new();
    for (version, count) in &group.versions {
        let stream = Release::parse(version).map(|release| release.stream());
        *streams.entry(stream.map_or(version.clone(), |(major, minor)| format!("{major}.{minor}"))).or_default() +=
            count;
    }
    // A single version is named in full, since it may be the only one with the fault.
    let versions = if group.versions.len() == 1 { &group.versions } else { &streams };
    let [count, clusters] = [group.count, group.clusters].map(|number| text(&number.to_string()));
    vec![count, clusters, about, most_frequent(versions), most_frequent(&group.platforms), examples]
}

fn most_frequent(counts: &BTreeMap<String, usize>) -> Cell {
    let mut sorted: Vec<_> = counts.iter().collect();
    // The shorter first, so that 4.8 comes before 4.12.
    sorted.sort_by_key(|(value, count)| (Reverse(**count), value.len()));
    let words =
        |(value, count): (&String, _)| if counts.len() == 1 { value.clone() } else { format!("{value} ({count})") };
    text(&listed(&sorted.into_iter().map(words).collect::<Vec<_>>(), VALUES_LISTED))
}

fn text(text: &str) -> Cell {
    vec![Span::Text(text.to_owned())]
}

fn optional(value: &Option<String>) -> Cell {
    text(value.as_deref().unwrap_or("unknown"))
}

fn collected(at: &Option<String>) -> Cell {
    optional(&at.as_deref().and_then(time::parse).map(time::readable))
}

fn link(link: &Link) -> Cell {
    vec![Span::Link { text: link.input.clone(), target: link.report.clone() }]
}
