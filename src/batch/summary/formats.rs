//! The four files of a summary.

use std::io;

use askama::Template;
use serde::Serialize;

use super::tables::{Cell, Span, Table};
use super::{Status, Summary};
use crate::model::{Confidence, Severity};
use crate::report::markdown;

type Render = fn(&Summary) -> io::Result<Vec<u8>>;

impl Summary {
    /// By file ending.
    pub(in crate::batch) const FORMATS: [(&str, Render); 4] =
        [("json", json), ("csv", csv), ("html", html), ("md", markdown)];
}

fn json(summary: &Summary) -> io::Result<Vec<u8>> {
    Ok((serde_json::to_string_pretty(summary)? + "\n").into_bytes())
}

fn markdown(summary: &Summary) -> io::Result<Vec<u8>> {
    let span = |span: &Span| match span {
        Span::Text(text) => markdown::text(text),
        // A table is split into cells before its code spans are read.
        Span::Code(code) => markdown::code(code).replace('|', "\\|"),
        Span::Link { text, target } => format!("[{}]({target})", markdown::text(text)),
    };
    let cell = |cell: &Cell| cell.iter().map(span).collect::<Vec<_>>().join(" ");
    let mut blocks = vec![format!("# {}", summary.headline())];
    blocks.extend(summary.notes().iter().map(|note| markdown::text(note)));
    for Table { heading, introduction, columns, rows } in summary.tables() {
        let mut lines = vec![columns.join(" | "), vec!["---"; columns.len()].join(" | ")];
        lines.extend(rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" | ")));
        blocks.push(format!("## {heading}\n\n{introduction}\n\n| {} |", lines.join(" |\n| ")));
    }
    Ok((blocks.join("\n\n") + "\n").into_bytes())
}

#[derive(Template)]
#[template(path = "summary.html")]
struct Page<'a> {
    summary: &'a Summary,
}

fn html(summary: &Summary) -> io::Result<Vec<u8>> {
    Page { summary }.render().map(String::into_bytes).map_err(io::Error::other)
}

const COLUMNS: [&str; 13] = [
    "input",
    "status",
    "cluster_id",
    "version",
    "platform",
    "collected_at",
    "severity",
    "confidence",
    "signature",
    "likeness",
    "headline",
    "complete",
    "report",
];

/// In the order of [`COLUMNS`].
#[derive(Default, Serialize)]
struct Line<'a> {
    input: Inert<'a>,
    status: Option<Status>,
    cluster: [Inert<'a>; 4],
    severity: Option<Severity>,
    confidence: Option<Confidence>,
    fault: [Inert<'a>; 2],
    headline: Inert<'a>,
    complete: bool,
    report: &'a str,
}

/// Text that a spreadsheet will not take for a formula.
#[derive(Default)]
struct Inert<'a>(&'a str);

impl Serialize for Inert<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.0.split_whitespace().collect::<Vec<_>>().join(" ");
        let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        serializer.collect_str(&format_args!("{guard}{text}"))
    }
}

fn csv(summary: &Summary) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for row in &summary.reports {
        let (outcome, cause) = (&row.outcome, row.outcome.cause.as_ref());
        let cluster = [&outcome.cluster_id, &outcome.version, &outcome.platform, &outcome.collected_at];
        writer.serialize(Line {
            input: Inert(&row.link.input),
            status: Some(row.status),
            cluster: cluster.map(|value| Inert(value.as_deref().unwrap_or_default())),
            severity: outcome.severity,
            confidence: cause.map(|cause| cause.confidence),
            fault: cause.map(|cause| [Inert(&cause.signature), Inert(&cause.likeness)]).unwrap_or_default(),
            headline: Inert(&outcome.headline),
            complete: outcome.damage.is_none(),
            report: &row.link.report,
        })?;
    }
    for failure in &summary.failed {
        let (input, headline) = (Inert(&failure.input), Inert(&failure.reason));
        writer.serialize(Line { input, status: Some(Status::Failed), headline, ..Line::default() })?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}
