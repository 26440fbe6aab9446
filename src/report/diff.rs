//! A comparison of two reports, as Markdown or JSON.

use std::io::{self, Write};

use super::markdown::{code, left_out, text};
use super::words;
use crate::diff::{Area, Change, Diff, Outcome};
use crate::model::{Finding, Severity};

const LISTED_FINDINGS: usize = 6;
const LISTED_CHANGES: usize = 10;
const AREAS: [(Area, &str); 5] = [
    (Area::Version, "Version"),
    (Area::Configuration, "Configuration"),
    (Area::Nodes, "Nodes"),
    (Area::Operators, "Operators"),
    (Area::Pools, "Machine config pools"),
];

pub fn write_json(diff: &Diff, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, diff)?;
    writeln!(out)
}

pub fn page(diff: &Diff, all: bool) -> String {
    let side = |label, cluster| {
        format!("- **{label}:** {}. {}.", text(&words::identity(cluster)), text(&words::state(cluster)))
    };
    let mut blocks = vec![
        format!("# {}", text(&headline(diff))),
        [side("Before", diff.before), side("After", diff.after)].join("\n"),
    ];
    blocks.extend(diff.caveats.iter().map(|caveat| format!("> {}", text(caveat))));

    let headings = match diff.outcome {
        Outcome::DifferentClusters => {
            ["Only in AFTER", "In both", "Only in BEFORE, and not collected in AFTER", "Only in BEFORE"]
        }
        _ => ["New", "Persisting", "Not checked, since AFTER lacks the data", "Resolved"],
    };
    let lists = [&diff.new, &diff.persisting, &diff.unverified, &diff.resolved];
    for (heading, findings) in headings.into_iter().zip(lists) {
        let shown: Vec<_> = findings.iter().filter(|finding| all || finding.severity > Severity::Info).collect();
        blocks.extend(section(
            heading,
            shown.into_iter().map(|finding| finding_line(finding)),
            if all { usize::MAX } else { LISTED_FINDINGS },
        ));
    }
    for (area, heading) in AREAS {
        let changes = diff.changes.iter().filter(|change| change.area == area);
        blocks.extend(section(heading, changes.map(change_line), if all { usize::MAX } else { LISTED_CHANGES }));
    }
    if diff.changes.is_empty() && !diff.is_mixed {
        blocks.push(
            "No change in version, configuration, nodes, operators or pools, as far as both inputs hold them."
                .to_owned(),
        );
    }
    let [new, persisting, unverified, resolved] =
        lists.map(|findings| findings.iter().filter(|finding| finding.severity == Severity::Info).count());
    if !all && new + persisting + unverified + resolved > 0 {
        blocks.push(format!(
            "Notes: {new} new, {persisting} persisting, {} gone; `--all` lists them.",
            unverified + resolved
        ));
    }
    blocks.join("\n\n") + "\n"
}

fn headline(diff: &Diff) -> String {
    let words = match diff.outcome {
        Outcome::Fixed => "Fixed. No longer found",
        Outcome::PartlyFixed => "Partly fixed. The first cause is gone, but this is there",
        Outcome::NotFixed => "Not fixed",
        Outcome::Unknown if diff.is_mixed => "Cannot tell, since only one side is anonymized",
        Outcome::Unknown => "Cannot tell, since one side lacks the data",
        Outcome::Worse => "Worse",
        Outcome::NoFault => "No fault found before or after",
        Outcome::DifferentClusters => "These are different clusters, so this does not show whether a fix worked",
    };
    diff.subject.map_or(words.to_owned(), |finding| format!("{words}: {}", finding.title))
}

fn section(heading: &str, lines: impl Iterator<Item = String>, most: usize) -> Option<String> {
    let mut lines: Vec<_> = lines.collect();
    let count = lines.len();
    lines.truncate(most);
    lines.extend(left_out(count, most));
    (count > 0).then(|| format!("## {heading} ({count})\n\n{}", lines.join("\n")))
}

fn finding_line(finding: &Finding) -> String {
    let label =
        if finding.caused_by.is_some() { "consequence".to_owned() } else { format!("**{}**", finding.severity) };
    format!("- {label}: {}", text(&finding.title))
}

fn change_line(change: &Change) -> String {
    let value = |value: &Option<String>| value.as_deref().map_or("absent".to_owned(), code);
    format!("- {}: {} → {}", text(&change.name), value(&change.before), value(&change.after))
}
