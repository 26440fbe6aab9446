//! The default report: the verdict first, in two screens.

use std::collections::BTreeSet;

use super::words;
use crate::model::{Finding, ProblemKind, Report, Severity, counted, listed};
use crate::redact::{Masked, shorten, shorten_quote};

/// How much of each part fits.
struct Room {
    full_causes: usize,
    listed_causes: usize,
    quotes: usize,
    quote_chars: usize,
    commands: usize,
    consequences: usize,
    notes: usize,
}

const TWO_SCREENS: Room =
    Room { full_causes: 2, listed_causes: 5, quotes: 3, quote_chars: 320, commands: 4, consequences: 5, notes: 4 };
const SECOND_CAUSE: Room = Room { quotes: 2, commands: 2, consequences: 0, ..TWO_SCREENS };
const ALL: usize = usize::MAX / 2;
const UNLIMITED: Room = Room {
    full_causes: ALL,
    listed_causes: ALL,
    quotes: ALL,
    quote_chars: ALL,
    commands: ALL,
    consequences: ALL,
    notes: ALL,
};

pub fn page(report: &Masked, all: bool) -> String {
    let room = if all { &UNLIMITED } else { &TWO_SCREENS };
    let mut blocks = vec![
        format!("# {}", text(&words::headline(report))),
        format!("{}.\n{}.", text(&words::state(&report.cluster)), text(&words::identity(&report.cluster))),
    ];
    blocks.extend(words::damage(report).map(|damage| format!("> **Incomplete.** {}", text(&damage))));

    let (faults, notes): (Vec<_>, Vec<_>) =
        report.causes().partition(|finding| all || finding.severity > Severity::Info);
    for (position, cause) in faults.iter().enumerate().take(room.full_causes) {
        blocks.push(format!("## {}. {}", position + 1, text(&cause.title)));
        blocks.extend(finding(report, cause, if position == 0 || all { room } else { &SECOND_CAUSE }));
    }
    let others = faults.get(room.full_causes..).unwrap_or_default();
    blocks.extend(list("Other findings", others, room.listed_causes));
    blocks.extend(list("Notes", &notes, room.notes));
    blocks.push("## Coverage".to_owned());
    blocks.push(coverage(report, room));
    blocks.join("\n\n") + "\n"
}

fn finding(report: &Report, finding: &Finding, room: &Room) -> Vec<String> {
    let mut blocks = vec![format!(
        "**{}**, {} ({}). {}",
        finding.severity,
        words::confidence(finding),
        code(&finding.signature),
        text(&finding.summary)
    )];
    let quotes = finding.evidence.iter().take(room.quotes).map(|evidence| {
        let mut evidence = evidence.clone();
        shorten_quote(&mut evidence, room.quote_chars);
        let note = evidence.note.map(|note| format!(" ({})", text(&note))).unwrap_or_default();
        format!("- {}{note}\n  {}", code(&format!("{}:{}", evidence.path, evidence.line)), code(&evidence.text))
    });
    let asides = [("Changed just before", &finding.changes), ("Does not fit", &finding.against)]
        .into_iter()
        .filter(|(_, lines)| !lines.is_empty());
    blocks.push(
        quotes
            .chain(asides.map(|(label, lines)| format!("- **{label}:** {}", text(&lines.join(" ")))))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    blocks.push(format!("**Next:** {}", text(&finding.remedy)));

    let mut script = Vec::new();
    for command in finding.commands.iter().take(room.commands) {
        let warning = command.warning.as_ref().map(|warning| format!(". WARNING: {warning}")).unwrap_or_default();
        script.push(format!("# {}\n{}", one_line(&format!("{}{warning}", command.why)), command.run));
    }
    let script = script.join("\n");
    let fence = "`".repeat(longest_backtick_run(&script).max(2) + 1);
    blocks.extend((!script.is_empty()).then(|| format!("{fence}sh\n{script}\n{fence}")));
    blocks.extend(consequences(report, finding, room));
    blocks.extend(
        finding
            .references
            .first()
            .filter(|_| room.consequences > 0)
            .map(|reference| format!("Reference: {}", code(reference))),
    );
    blocks.retain(|block| !block.is_empty());
    blocks
}

fn consequences(report: &Report, cause: &Finding, room: &Room) -> Option<String> {
    // One line for each object, and none for what only says the cause again.
    let mut said: BTreeSet<_> = cause.subjects.iter().collect();
    let all = report.consequences(cause).iter();
    let mut fresh: Vec<_> = all
        .filter(|finding| {
            room.consequences == ALL || finding.subjects.iter().filter(|subject| said.insert(subject)).count() > 0
        })
        .collect();
    let mut lines = vec![format!(
        "**Consequences:** {}.",
        text(&Some(words::affected(fresh.iter().copied())).filter(|words| !words.is_empty())?)
    )];
    fresh.truncate(room.consequences);
    for finding in fresh {
        let link = finding
            .link
            .as_ref()
            .map(|link| format!(" ({}{})", if link.guess { "a guess: " } else { "" }, text(&link.reason)))
            .unwrap_or_default();
        lines.push(format!("- {}{link}", text(&shorten(&finding.title, room.quote_chars / 2))));
    }
    Some(lines.join("\n"))
}

fn list(heading: &str, findings: &[&Finding], most: usize) -> Option<String> {
    let mut lines: Vec<_> = findings
        .iter()
        .take(most)
        .map(|finding| match finding.severity {
            Severity::Info => format!("- {}", text(&shorten(&finding.title, 160))),
            severity => format!("- **{severity}:** {}", text(&finding.title)),
        })
        .collect();
    if findings.len() > most {
        lines.push(format!("- {} more; `--all` shows everything.", findings.len() - most));
    }
    (!lines.is_empty()).then(|| format!("## {heading}\n\n{}", lines.join("\n")))
}

fn coverage(report: &Report, room: &Room) -> String {
    let coverage = &report.coverage;
    let read = [(coverage.objects, "object"), (coverage.logs, "log"), (coverage.journals, "journal")]
        .map(|(count, noun)| counted(count, noun));
    let mut lines = vec![format!("- Read {}; ran {}.", read.join(", "), counted(coverage.signatures, "signature"))];
    if coverage.ignored > 0 {
        lines.push(format!("- The ignore list hid {}.", counted(coverage.ignored, "finding")));
    }
    let problems = |kind| {
        coverage
            .problems
            .iter()
            .filter(|problem| problem.kind == kind)
            .map(|problem| format!("{}: {}", problem.path, problem.message))
            .collect()
    };
    let parts: [(&str, Vec<String>, usize); 5] = [
        ("Healthy", coverage.healthy.clone(), ALL),
        ("Not collected, so not checked", coverage.not_collected.clone(), ALL),
        ("Could not be read", problems(ProblemKind::Damaged), room.notes),
        ("Could not be checked", problems(ProblemKind::Signature), room.notes),
        ("Passed over", problems(ProblemKind::Skipped), room.notes / 2),
    ];
    lines.extend(
        parts
            .iter()
            .filter(|(_, items, _)| !items.is_empty())
            .map(|(label, items, most)| format!("- {label}: {}.", text(&listed(items, *most)))),
    );
    lines.join("\n")
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text on one line that Markdown shows as it is, in a table too.
pub fn text(raw: &str) -> String {
    let raw = one_line(raw);
    let mut escaped = String::with_capacity(raw.len());
    for (at, c) in raw.char_indices() {
        let (before, after) = (&raw[..at], &raw[at + c.len_utf8()..]);
        match c {
            '<' => escaped.push_str("&lt;"),
            // Inside a word, an underscore is never emphasis.
            '_' if before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric) => {
                escaped.push(c)
            }
            '&' if !after.starts_with(|c: char| c.is_alphabetic() || c == '#') => escaped.push(c),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '&' | '$' => escaped.extend(['\\', c]),
            '#' | '>' | '-' | '+' | '=' if at == 0 => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A code span on one line, which no backtick inside can close.
pub fn code(raw: &str) -> String {
    let raw = one_line(raw);
    match longest_backtick_run(&raw) {
        0 => format!("`{raw}`"),
        run => format!("{0} {raw} {0}", "`".repeat(run + 1)),
    }
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
