//! The sentences that every format for people shares.

use std::collections::BTreeMap;

use crate::model::{Cluster, Confidence, Finding, ProblemKind, Report, Subject, Verdict, counted, listed, time};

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
    let damaged = report.coverage.problems.iter().filter(|problem| problem.kind == ProblemKind::Damaged);
    let lost: Vec<_> = damaged.map(|problem| format!("{}: {}", problem.path, problem.message)).collect();
    (!lost.is_empty()).then(|| {
        format!(
            "The input is damaged, so a fault or its real cause may be in the part that is missing. {}.",
            listed(&lost, 2)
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
