//! From an index to ranked findings: survey health, run the signatures, link, rank, and quote.

pub mod chain;
mod configuration;
mod coverage;
mod describe;
mod draft;
mod gather;
mod graph;
mod health;
mod inventory;
mod knowledge;
mod leads;
mod link;
mod matching;
mod more;
mod rank;
mod shared;
mod statement;
mod timeline;
mod unwell;

pub use gather::workload_name;
pub use health::CHECKS;
pub use unwell::{Unwell, unwell};

use std::sync::LazyLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::index::{Index, Interest};
use crate::model::{Confidence, Coverage, Finding, Report, SCHEMA_VERSION, Severity, Verdict, time};
use crate::signature::{Catalogue, Ignore};
use draft::Draft;
use gather::Gather;
use matching::Facts;

const QUOTES_PER_FINDING: usize = 6;

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub ignored: Vec<Ignore>,
    /// Give each quote its surrounding lines, and the report a timeline.
    pub context: bool,
}

/// What the index must keep for [`diagnose`].
pub fn interest(catalogue: &Catalogue) -> Interest {
    let mut interest = catalogue.interest.clone();
    interest.watches.push(health::end_of_run_watch());
    interest
}

/// Builds the tables that [`diagnose`] needs, for a caller that has a thread to spare before then.
pub fn prepare() {
    chain::read("");
    LazyLock::force(&knowledge::COMPONENTS);
    LazyLock::force(&knowledge::SETTINGS);
    crate::expr::prepare();
}

/// The report still holds whatever credentials the gather does; see [`crate::redact`].
pub fn diagnose(index: &Index, catalogue: &Catalogue, options: &Options) -> Report {
    let gather = Gather::new(index);
    let ailments = health::survey(&gather, catalogue.interest.watches.len());
    let facts = Facts::new(&gather, &ailments, &options.ignored);
    let shown: Vec<_> = ailments
        .iter()
        .filter(|ailment| ailment.is_worth_a_finding() && !facts.is_hidden(ailment.check, &ailment.subject))
        .collect();
    let (mut drafts, (matched, problems)): (_, (Vec<_>, Vec<_>)) = rayon::join(
        || describe::drafts(&gather, &shown),
        || catalogue.signatures.par_iter().map(|signature| matching::run(&facts, signature)).unzip(),
    );
    drafts.extend(matched.into_iter().flatten());

    let explain = || {
        link::link(&gather, &mut drafts);
        shared::fold(&mut drafts);
        let families = rank::rank(&mut drafts);
        leads::add(&gather, &mut drafts, &families);
        findings(&gather, &drafts, &families.concat(), options)
    };
    let (findings, inventory) = rayon::join(explain, || inventory::take(&gather, &ailments));
    let coverage = coverage::coverage(index, &ailments, problems.into_iter().flatten().collect());
    let coverage = Coverage { signatures: catalogue.signatures.len(), ignored: facts.hidden(), ..coverage };
    let verdict = match findings.first().map(|first| (first.severity, first.confidence)) {
        Some((Severity::Critical, Confidence::Lead)) => Verdict::CauseNotFound,
        Some((Severity::Critical, _)) => Verdict::CauseFound,
        Some((Severity::Warning, _)) => Verdict::Warnings,
        _ if !coverage.complete || index.cluster.operators == 0 => Verdict::Inconclusive,
        _ => Verdict::NoFault,
    };
    let timeline = options.context.then(|| timeline::draw(&gather, &findings)).flatten();
    let cluster = index.cluster.clone();
    Report { schema_version: SCHEMA_VERSION, verdict, cluster, coverage, findings, inventory, timeline }
}

fn findings(gather: &Gather, drafts: &[Draft], order: &[usize], options: &Options) -> Vec<Finding> {
    let ids = ids(drafts);
    let finding = |at: &usize| {
        let draft = &drafts[*at];
        Finding {
            id: ids[*at].clone(),
            signature: draft.signature.clone(),
            title: draft.title.clone(),
            summary: draft.summary.clone(),
            severity: draft.severity,
            subjects: draft.at_fault.clone().map_or_else(|| draft.subjects.clone(), |subject| vec![subject]),
            evidence: draft
                .statements
                .iter()
                .take(QUOTES_PER_FINDING)
                .map(|line| line.evidence(gather.now, options.context))
                .collect(),
            caused_by: draft.parent.as_ref().map(|(parent, _)| ids[*parent].clone()),
            link: draft.parent.as_ref().map(|(_, link)| link.clone()),
            role: draft.role,
            confidence: draft.confidence(),
            error_class: draft.class().map(|class| class.name.clone()),
            since: draft.since.map(time::rfc3339),
            remedy: draft.remedy.clone(),
            commands: draft.commands.clone(),
            changes: draft.changes.clone(),
            against: draft.against.clone(),
            references: draft.references.clone(),
            more: None,
        }
    };
    let with_more = |finding: Finding| Finding { more: more::command(gather.index, &finding), ..finding };
    order.par_iter().with_min_len(64).map(finding).map(with_more).collect()
}

/// The signature and what it is about, without the parts of a name that change when a pod is replaced.
fn ids(drafts: &[Draft]) -> Vec<String> {
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    let id = |draft: &Draft| {
        let subject = draft.subject();
        let name = match subject.kind.as_str() {
            "Pod" | "ReplicaSet" | "Job" | "InstallPlan" | "CertificateSigningRequest" => {
                workload_name(&subject.name, None)
            }
            _ => &subject.name,
        };
        let parts = [&draft.signature, &subject.kind, subject.namespace(), name];
        let id = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
        match *uses.entry(id.clone()).and_modify(|uses| *uses += 1).or_insert(1) {
            1 => id,
            uses => format!("{id}#{uses}"),
        }
    };
    drafts.iter().map(id).collect()
}
