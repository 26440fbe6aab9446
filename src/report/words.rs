//! The sentences that every format for people shares.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{
    Cluster, Confidence, Coverage, Evidence, Finding, Link, ProblemKind, Report, Severity, Subject, Verdict, counted,
    listed, root_of, time,
};
use crate::redact::shorten;

const PROBLEM_CHARS: usize = 260;

pub fn headline(report: &Report) -> String {
    let title = report.findings.first().map_or("", |first| &first.title);
    match report.verdict {
        Verdict::CauseFound => title.to_owned(),
        Verdict::CauseNotFound => format!("Broken, cause not found. Best lead: {title}"),
        Verdict::Warnings => format!("Warning: {title}"),
        Verdict::Inconclusive => {
            "No fault found in what was read, which is too little to call the cluster healthy".to_owned()
        }
        Verdict::NoFault => "No fault found".to_owned(),
    }
}

/// The verdict in a few words.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::CauseFound => "Broken, cause found",
        Verdict::CauseNotFound => "Broken, cause not found",
        Verdict::Warnings => "Working, with warnings",
        Verdict::Inconclusive => "Inconclusive",
        Verdict::NoFault => "Healthy, as far as it was collected",
    }
}

/// The finding that the headline names, with its consequences.
pub fn lead(report: &Report) -> Option<(&Finding, &[Finding])> {
    report.families().next().filter(|(cause, _)| cause.severity > Severity::Info)
}

/// What to call the finding that the headline names.
pub fn lead_label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::CauseFound => "Cause",
        Verdict::CauseNotFound => "Best lead",
        _ => "Warning",
    }
}

/// Version, platform and size.
pub fn state(cluster: &Cluster) -> String {
    let version =
        cluster.version.as_deref().map_or("Version unknown".to_owned(), |version| match &cluster.updating_from {
            Some(from) => format!("{version} (updating from {from})"),
            None if cluster.installing => format!("{version} (install incomplete)"),
            None => version.to_owned(),
        });
    let platform = cluster.platform.as_ref().map(|platform| format!("platform {platform}"));
    let nodes =
        (cluster.nodes > 0).then(|| format!("{} of {} Ready", cluster.nodes_ready, counted(cluster.nodes, "node")));
    let operators = (cluster.operators > 0)
        .then(|| format!("{} of {} healthy", cluster.operators_healthy, counted(cluster.operators, "operator")));
    [Some(version), platform, cluster.network.clone(), nodes, operators]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// Which cluster, and when.
pub fn identity(cluster: &Cluster) -> String {
    let collected = match cluster.collected_at.as_deref().and_then(time::parse) {
        Some(at) if cluster.collected_at_estimated => format!("collected {} or later", time::readable(at)),
        Some(at) => format!("collected {}", time::readable(at)),
        None => "collection time unknown".to_owned(),
    };
    format!("Cluster {}, {collected}", cluster.id.as_deref().unwrap_or("id unknown"))
}

/// What is missing from a damaged input, and how that limits the verdict.
pub fn damage(report: &Report) -> Option<String> {
    let lost = problems(&report.coverage, ProblemKind::Damaged);
    (!lost.is_empty()).then(|| {
        format!(
            "The input is damaged, so a fault or its real cause may be in the part that is missing. {}.",
            listed(&lost, 1)
        )
    })
}

pub fn confidence(finding: &Finding) -> &'static str {
    match finding.confidence {
        Confidence::Known => "a known fault",
        Confidence::Likely => "the likely cause, by its error",
        Confidence::Lead => "a symptom; its cause is not in what was collected",
    }
}

/// The objects that `findings` are about, by kind: "ClusterOperator dns, ingress; 12 Pod objects".
pub fn affected<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> String {
    let mut by_kind: BTreeMap<&str, Vec<&Subject>> = BTreeMap::new();
    for subject in findings.into_iter().flat_map(|finding| &finding.subjects) {
        by_kind.entry(&subject.kind).or_default().push(subject);
    }
    let words = by_kind.into_iter().map(|(kind, mut subjects)| {
        subjects.sort();
        subjects.dedup();
        let names: Vec<_> = subjects.iter().map(|subject| &subject.name).collect();
        match kind {
            "ClusterOperator" => format!("operators {}", listed(&names, 12)),
            _ if names.len() <= 2 => format!("{kind} {}", listed(&names, 2)),
            _ => format!("{} {kind} objects", names.len()),
        }
    });
    words.collect::<Vec<_>>().join("; ")
}

/// The consequences that name an object which the cause, or an earlier consequence, has not.
pub fn fresh<'f>(cause: &'f Finding, consequences: &'f [Finding]) -> Vec<&'f Finding> {
    let mut said: BTreeSet<_> = cause.subjects.iter().collect();
    let count_new = |finding: &&'f Finding| finding.subjects.iter().filter(|subject| said.insert(subject)).count() > 0;
    consequences.iter().filter(count_new).collect()
}

/// Why one finding is taken to follow from another.
pub fn link(link: &Link) -> String {
    format!("{}{}", if link.guess { "a guess: " } else { "" }, link.reason)
}

/// What else a reader should weigh, each with its label.
pub fn asides(finding: &Finding) -> Vec<(&'static str, &[String])> {
    let asides = [("Changed just before", &finding.changes[..]), ("Does not fit", &finding.against[..])];
    asides.into_iter().filter(|(_, sentences)| !sentences.is_empty()).collect()
}

/// The directory that most quotes of the report lie under, so that it need be said only once. May be empty.
pub fn shared_root(report: &Report) -> &str {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for quote in report.findings.iter().flat_map(|finding| &finding.evidence) {
        *counts.entry(root_of(&quote.path)).or_default() += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map_or("", |(root, _)| root)
}

/// `path:line`, with `…/` for `root`.
pub fn place(quote: &Evidence, root: &str) -> String {
    match quote.path.strip_prefix(root).filter(|_| !root.is_empty()) {
        Some(path) => format!("…/{path}:{}", quote.line),
        None => format!("{}:{}", quote.path, quote.line),
    }
}

/// An RFC 3339 time for people; empty when there is none.
pub fn moment(rfc3339: Option<&str>) -> String {
    rfc3339.and_then(time::parse).map(time::readable).unwrap_or_default()
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn problems(coverage: &Coverage, kind: ProblemKind) -> Vec<String> {
    let mut problems: Vec<_> = coverage.problems.iter().filter(|problem| problem.kind == kind).collect();
    // Damage to the archive itself explains that to the files in it.
    problems.sort_by_key(|problem| problem.path.contains('/'));
    let worded = |path: &str, message: &str| {
        format!("{}: {}", shorten(path, 2 * PROBLEM_CHARS), shorten(message, PROBLEM_CHARS))
    };
    problems.iter().map(|problem| worded(&problem.path, &problem.message)).collect()
}

/// What was read and what was not, as sentences. Each names at most `most` files.
pub fn coverage(coverage: &Coverage, most: usize) -> Vec<String> {
    let read = [(coverage.objects, "object"), (coverage.logs, "log"), (coverage.journals, "journal")]
        .map(|(count, noun)| counted(count, noun));
    let mut lines = vec![format!("Read {}; ran {}.", read.join(", "), counted(coverage.signatures, "signature"))];
    if coverage.ignored > 0 {
        lines.push(format!("The ignore list hid {}.", counted(coverage.ignored, "finding")));
    }
    let parts = [
        ("Healthy", coverage.healthy.clone(), usize::MAX),
        ("Not collected, so not checked", coverage.not_collected.clone(), usize::MAX),
        ("Could not be read", problems(coverage, ProblemKind::Damaged), most),
        ("Could not be checked", problems(coverage, ProblemKind::Signature), most),
        ("Passed over", problems(coverage, ProblemKind::Skipped), most.div_ceil(2)),
    ];
    let parts = parts.iter().filter(|(_, items, _)| !items.is_empty());
    lines.extend(parts.map(|(label, items, most)| format!("{label}: {}.", listed(items, *most))));
    lines
}
