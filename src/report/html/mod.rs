//! One self-contained page. The templates escape every text, and the page needs its script only to filter.

mod chart;
mod tables;
mod tree;

use std::io::{self, Write};

use askama::Template;

use super::words;
use crate::model::{Report, Severity, Verdict};
use crate::redact::Masked;
use chart::Chart;
use tables::Table;
use tree::{Body, Branch, Forest};

/// The base styles, for every page that mgsift writes.
pub const STYLE: &str = include_str!("../templates/style.css");
/// How many findings open to their evidence, without `--all`.
const DETAILED_FINDINGS: usize = 300;
const LISTED_PROBLEMS: usize = 20;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Page<'r> {
    title: String,
    clusters: Vec<Cluster<'r>>,
}

struct Cluster<'r> {
    report: &'r Report,
    headline: String,
    root: &'r str,
    lead: Option<Lead<'r>>,
    others: Forest<'r>,
    notes: Forest<'r>,
    chart: Option<Chart<'r>>,
    tables: Vec<Table>,
    coverage: Vec<String>,
}

/// The finding that the headline names.
struct Lead<'r> {
    body: Body<'r>,
    tree: Branch<'r>,
    affected: String,
}

pub fn write(reports: &[Masked], all: bool, out: &mut dyn Write) -> io::Result<()> {
    let title = reports.first().map(|report| words::headline(report)).unwrap_or_default();
    Page { title, clusters: reports.iter().map(|report| Cluster::new(report, all)).collect() }.write_into(out)
}

impl<'r> Cluster<'r> {
    fn new(report: &'r Report, all: bool) -> Self {
        let root = words::shared_root(report);
        let mut budget = if all { usize::MAX } else { DETAILED_FINDINGS };
        let lead = words::lead(report);
        let (others, notes): (Vec<_>, Vec<_>) = (report.families().skip(usize::from(lead.is_some())))
            .partition(|(cause, _)| cause.severity > Severity::Info);
        // The other causes have a share of their own, which a large cascade cannot use up.
        let mut room_for_causes = budget;
        let mut forest = |families| Forest::of_families(families, root, &mut room_for_causes);
        let (others, notes) = (forest(others), forest(notes));
        Self {
            report,
            headline: lead.map_or_else(|| words::headline(report), |(cause, _)| cause.title.clone()),
            root,
            lead: lead.map(|(cause, consequences)| Lead {
                body: Body::of_lead(cause, root),
                tree: Branch::of_lead(cause, consequences, root, &mut budget),
                affected: words::affected(words::fresh(cause, consequences)),
            }),
            others,
            notes,
            chart: report.timeline.as_ref().map(Chart::new),
            tables: tables::of(&report.inventory),
            coverage: words::coverage(&report.coverage, if all { usize::MAX } else { LISTED_PROBLEMS }),
        }
    }

    fn tone(&self) -> &'static str {
        match self.report.verdict {
            Verdict::CauseFound | Verdict::CauseNotFound => "critical",
            Verdict::Warnings => "warning",
            Verdict::Inconclusive => "info",
            Verdict::NoFault => "ok",
        }
    }
}
