//! About ten plain lines, to paste as a case comment.

use super::words::{self, one_line};
use crate::model::{Command, Finding, Report, Severity, Verdict, listed, root_of};
use crate::redact::{Masked, shorten, shorten_quote};

const QUOTE_CHARS: usize = 300;
const SENTENCE_CHARS: usize = 400;
const STEPS: usize = 2;
/// Commands that save something to attach to the case.
const COLLECTORS: [&str; 5] = ["adm inspect", "adm node-logs", "adm must-gather", "gather bootstrap", "sos report"];

pub fn comment(report: &Masked) -> String {
    let mut lines = vec![format!("{}: {}.", words::identity(&report.cluster), words::state(&report.cluster))];
    let lead = words::lead(report);
    lines.push(match lead.map(|(cause, consequences)| words::affected(words::fresh(cause, consequences))) {
        None => format!("Verdict: {}.", words::headline(report)),
        Some(affected) if affected.is_empty() => format!("Verdict: {}.", words::verdict(report.verdict)),
        Some(affected) => {
            format!("Verdict: {}. Affected: {}.", words::verdict(report.verdict), shorten(&affected, SENTENCE_CHARS))
        }
    });
    lines.extend(words::damage(report).map(|damage| format!("Incomplete: {damage}")));
    match lead {
        Some((cause, _)) => lines.extend(fault(report, cause)),
        None if report.coverage.healthy.is_empty() => {}
        None => lines.push(format!("Checked and healthy: {}.", report.coverage.healthy.join(", "))),
    }
    lines.push(collect(report, lead.map(|(cause, _)| cause)));
    let others = report.causes().skip(1).filter(|cause| cause.severity > Severity::Info);
    let others: Vec<_> = others.map(|cause| shorten(&cause.title, QUOTE_CHARS / 2)).collect();
    lines.extend((!others.is_empty()).then(|| format!("Also found: {}.", listed(&others, 1))));
    lines.extend(lead.and_then(|(cause, _)| Some(format!("More: {}", cause.short_more()?))));
    lines.iter().map(|line| line.replace('\n', " ") + "\n").collect()
}

fn fault(report: &Report, cause: &Finding) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", words::lead_label(report.verdict), one_line(&cause.title))];
    if let Some(mut quote) = cause.evidence.first().cloned() {
        shorten_quote(&mut quote, QUOTE_CHARS);
        let path = &quote.path[root_of(&quote.path).len()..];
        lines.push(format!("Evidence: \"{}\" ({path}:{})", one_line(&quote.text), quote.line));
    }
    lines.extend(cause.against.first().map(|doubt| format!("Does not fit: {}", shorten(doubt, SENTENCE_CHARS))));
    lines.extend(
        (!cause.remedy.is_empty()).then(|| format!("Next: {}", shorten(&one_line(&cause.remedy), SENTENCE_CHARS))),
    );
    // Steps are in order, so none is shown after one that needs several lines.
    let steps = cause.commands.iter().filter(|command| !collects(command)).take_while(|command| fits_a_line(command));
    lines.extend(steps.take(STEPS).map(|command| {
        let warning = command.warning.as_ref().map(|warning| format!(" (WARNING: {warning})")).unwrap_or_default();
        format!("{}{warning}: {}", command.why, command.run.trim_end())
    }));
    lines
}

fn collects(command: &Command) -> bool {
    command.warning.is_none() && fits_a_line(command) && COLLECTORS.iter().any(|words| command.run.contains(words))
}

fn fits_a_line(command: &Command) -> bool {
    command.run.lines().count() == 1
}

fn collect(report: &Report, cause: Option<&Finding>) -> String {
    let missing = &report.coverage.not_collected;
    let gaps = if missing.is_empty() { String::new() } else { format!("Not in this gather: {}. ", listed(missing, 4)) };
    let own = cause.and_then(|cause| cause.commands.iter().find(|command| collects(command)));
    let namespace = cause.and_then(|cause| cause.subjects.first()?.namespace.as_ref());
    let step = match (own, namespace.and_then(|namespace| shlex::try_quote(namespace).ok())) {
        _ if !report.coverage.complete => {
            "Send the file again or, if it is damaged at the source, collect again: oc adm must-gather".to_owned()
        }
        (Some(command), _) => format!("Collect: {}", command.run.trim_end()),
        (_, Some(namespace)) => format!("Collect: oc adm inspect ns/{namespace}"),
        _ if report.cluster.operators == 0 || report.verdict == Verdict::CauseNotFound => {
            "Collect: oc adm must-gather".to_owned()
        }
        _ if cause.is_some() => "Collect if it persists: oc adm must-gather".to_owned(),
        _ => "Collect if an application is the complaint: oc adm inspect ns/NAME".to_owned(),
    };
    gaps + &step
}
