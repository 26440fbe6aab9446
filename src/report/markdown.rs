//! The default report: the verdict first, in two screens.

use super::words::{self, one_line};
use crate::model::{Finding, Report, Severity, counted};
use crate::redact::{Masked, shorten, shorten_quote};

const MOST_LINES: usize = 70;
const MOST_CHARS: usize = 7000;

/// How much of each part is shown.
#[derive(Clone, Copy)]
struct Room {
    full_causes: usize,
    /// Items of a list: other findings, consequences.
    items: usize,
    notes: usize,
    quotes: usize,
    commands: usize,
    /// Characters of a quote. A paragraph gets three times as many, and a list item half.
    chars: usize,
}

/// The first of these that fits two screens is used.
const ROOMS: [Room; 5] = [
    Room { full_causes: 2, items: 5, notes: 3, quotes: 3, commands: 5, chars: 320 },
    Room { full_causes: 1, items: 5, notes: 3, quotes: 3, commands: 5, chars: 320 },
    Room { full_causes: 1, items: 3, notes: 2, quotes: 3, commands: 4, chars: 280 },
    Room { full_causes: 1, items: 2, notes: 1, quotes: 2, commands: 2, chars: 220 },
    Room { full_causes: 1, items: 1, notes: 1, quotes: 1, commands: 0, chars: 160 },
];
const ALL: usize = usize::MAX / 4;
const UNLIMITED: Room = Room { full_causes: ALL, items: ALL, notes: ALL, quotes: ALL, commands: ALL, chars: ALL };

pub fn page(report: &Masked, all: bool) -> String {
    let root = words::shared_root(report);
    let mut page = String::new();
    for room in if all { &[UNLIMITED][..] } else { &ROOMS } {
        page = fill(report, root, *room);
        if page.lines().count() <= MOST_LINES && page.chars().count() <= MOST_CHARS {
            break;
        }
    }
    page
}

fn fill(report: &Report, root: &str, room: Room) -> String {
    let all = room.items == ALL;
    let about =
        [words::state(&report.cluster), words::identity(&report.cluster)].map(|line| room.paragraph(&line) + ".");
    let mut blocks = vec![format!("# {}", text(&words::headline(report))), about.join("\n")];
    blocks.extend(words::damage(report).map(|damage| format!("> **Incomplete.** {}", text(&damage))));

    let (faults, notes): (Vec<_>, Vec<_>) =
        report.families().partition(|(cause, _)| all || cause.severity > Severity::Info);
    // Beside an outage, a warning is worth one line.
    let is_as_grave = |(cause, _): &&(&Finding, _)| all || cause.severity == faults[0].0.severity;
    let (full, others) = faults.split_at(faults.iter().take(room.full_causes).take_while(is_as_grave).count());
    for (position, (cause, consequences)) in full.iter().enumerate() {
        let is_lead = position == 0 && cause.severity > Severity::Info;
        let heading = if is_lead {
            words::lead_label(report.verdict).to_owned()
        } else {
            format!("{}: {}", if cause.severity == Severity::Info { "Note" } else { "Also" }, text(&cause.title))
        };
        let room = if is_lead || all { room } else { Room { quotes: 2, commands: 2, items: 0, ..room } };
        blocks.push(format!("## {heading}"));
        blocks.extend(finding(cause, root, room));
        blocks.extend(effects(cause, consequences, root, room));
    }
    blocks.extend(list("Other findings", others, room.items, room));
    blocks.extend(list("Notes", &notes, room.notes, room));

    let mut coverage: Vec<_> = words::coverage(&report.coverage, room.notes)
        .iter()
        .map(|line| format!("- {}", room.paragraph(line)))
        .collect();
    if !root.is_empty() && !full.is_empty() {
        coverage.push(format!("- `…/` is {}", code(root)));
    }
    blocks.extend(["## Coverage".to_owned(), coverage.join("\n")]);
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

impl Room {
    fn paragraph(self, raw: &str) -> String {
        text(&shorten(raw, 3 * self.chars))
    }

    fn item(self, raw: &str) -> String {
        text(&shorten(raw, self.chars / 2))
    }
}

fn finding(finding: &Finding, root: &str, room: Room) -> Vec<String> {
    let (summary, confidence) = (room.paragraph(&finding.summary), words::confidence(finding));
    let mut facts = quotes(finding, root, room);
    for (label, sentences) in words::asides(finding) {
        facts.push(format!("- **{label}:** {}", text(&shorten(&sentences.join(" "), room.chars))));
    }
    let more = finding.short_more();
    let references = finding.references.iter().take(room.items.div_ceil(ROOMS[0].items));
    let pointers = references.map(|address| ("Reference", address)).chain(more.iter().map(|more| ("More", more)));
    vec![
        format!("**{}**, {confidence} ({}). {summary}", finding.severity, code(&finding.signature)),
        facts.join("\n"),
        if finding.remedy.is_empty() {
            String::new()
        } else {
            format!("**Next:** {}", room.paragraph(&finding.remedy))
        },
        script(finding, room),
        pointers.map(|(label, pointer)| format!("- {label}: {}", code(pointer))).collect::<Vec<_>>().join("\n"),
    ]
}

fn quotes(finding: &Finding, root: &str, room: Room) -> Vec<String> {
    let quotes = finding.evidence.iter().take(room.quotes).map(|evidence| {
        let mut evidence = evidence.clone();
        shorten_quote(&mut evidence, room.chars);
        let note = evidence.note.as_ref().map(|note| format!(" ({})", room.item(note))).unwrap_or_default();
        format!("- {}\n  {}{note}", code(&evidence.text), code(&words::place(&evidence, root)))
    });
    quotes.collect()
}

/// A command is shown whole or not at all.
fn script(finding: &Finding, room: Room) -> String {
    let mut lines = Vec::new();
    for command in finding.commands.iter().take(room.commands) {
        let warning = command.warning.as_ref().map(|warning| format!(". WARNING: {warning}")).unwrap_or_default();
        lines.push(format!("# {}\n{}", one_line(&format!("{}{warning}", command.why)), command.run.trim_end()));
    }
    if finding.commands.len() > room.commands {
        lines.push(format!("# --all shows {}", counted(finding.commands.len() - room.commands, "further step")));
    }
    let script = lines.join("\n");
    let fence = "`".repeat(longest_backtick_run(&script).max(2) + 1);
    if script.is_empty() { script } else { format!("{fence}sh\n{script}\n{fence}") }
}

fn effects(cause: &Finding, consequences: &[Finding], root: &str, room: Room) -> Option<String> {
    let all = room.items == ALL;
    let shown = if all { consequences.iter().collect() } else { words::fresh(cause, consequences) };
    let affected = Some(words::affected(shown.iter().copied())).filter(|affected| !affected.is_empty())?;
    let mut lines = vec![format!("**Consequences:** {}.", room.paragraph(&affected))];
    for finding in shown.iter().take(room.items) {
        let link =
            finding.link.as_ref().map(|link| format!(" ({})", room.item(&words::link(link)))).unwrap_or_default();
        lines.push(format!("- {}{link}", room.item(&finding.title)));
        if all {
            let more = finding.short_more().map(|more| format!("- More: {}", code(&more)));
            let details = quotes(finding, root, room).into_iter().chain(more);
            lines.extend(details.map(|detail| format!("  {}", detail.replace('\n', "\n  "))));
        }
    }
    lines.extend(left_out(shown.len(), room.items).filter(|_| room.items > 0));
    Some(lines.join("\n"))
}

fn list(heading: &str, families: &[(&Finding, &[Finding])], most: usize, room: Room) -> Option<String> {
    let line = |(cause, _): &(&Finding, _)| match cause.severity {
        Severity::Info => format!("- {}", room.item(&cause.title)),
        severity => format!("- **{severity}:** {}", text(&cause.title)),
    };
    let lines: Vec<_> = families.iter().take(most).map(line).chain(left_out(families.len(), most)).collect();
    (!lines.is_empty()).then(|| format!("## {heading}\n\n{}", lines.join("\n")))
}

/// The last line of a list that has `count` items and room for `most`.
pub(super) fn left_out(count: usize, most: usize) -> Option<String> {
    (count > most).then(|| format!("- {} more; `--all` shows everything.", count - most))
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
