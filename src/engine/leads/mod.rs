//! What a root cause is told beyond its own words: settings that bear on it, what changed, and what does not fit.

mod changes;
mod quotes;
mod settings;

pub(super) use changes::changes;

use super::draft::{Draft, Origin};
use super::gather::Gather;
use super::knowledge;
use super::rank::Family;
use super::statement;
use crate::model::time::{self, HOUR, MINUTE, Seconds};
use crate::model::{Role, Severity};
use quotes::{FIRST_QUOTES, choose_quotes, unexplained};
use settings::{departures, settings};

/// Only the first roots are read closely, so only they are worth the search.
const ENRICHED_ROOTS: usize = 5;

pub fn add<'a>(gather: &Gather<'a>, drafts: &mut [Draft<'a>], families: &[Family]) {
    let faults: Vec<_> = families
        .iter()
        .filter(|family| drafts[family[0]].severity > Severity::Info && drafts[family[0]].role != Role::Risk)
        .take(ENRICHED_ROOTS)
        .collect();
    if faults.is_empty() {
        return;
    }
    let (departures, changes) = (departures(gather), changes(gather));
    for family in faults {
        let members = || family.iter().map(|at| &drafts[*at]);
        let onset = members().filter_map(|draft| draft.since).min();
        let leads = settings(gather, &departures, &members().collect::<Vec<_>>(), onset);
        let mut others: Vec<_> =
            statement::best(members().skip(1).flat_map(|draft| &draft.statements), FIRST_QUOTES + 2)
                .into_iter()
                .cloned()
                .collect();
        others.extend(unexplained(drafts, families, family[0]));
        let against = against(gather, &drafts[family[0]], members());

        let root = &mut drafts[family[0]];
        root.against.extend(against);
        let is_near = |at: Seconds| onset.is_some_and(|onset| (onset - HOUR..=onset + 2 * MINUTE).contains(&at));
        let near = changes.iter().rev().filter(|(at, _)| is_near(*at)).take(3);
        root.changes = near.map(|(at, what)| format!("{what} at {}.", time::readable(*at))).collect();
        for (sentence, _) in leads.iter().take(2) {
            root.summary.extend([" ", sentence]);
        }
        choose_quotes(root, others, leads.into_iter().map(|(_, quote)| quote).collect());
    }
}

/// A standing condition wins over a healthy-looking neighbour, but the reader should know of it.
fn against<'d, 'a: 'd>(
    gather: &Gather,
    root: &Draft,
    family: impl Iterator<Item = &'d Draft<'a>> + Clone,
) -> Option<String> {
    let subject = root.subject();
    if subject.kind == "ClusterOperator"
        && family.clone().all(|draft| draft.subject().kind != "Pod" || draft.origin == Origin::Complaint)
    {
        let namespace = knowledge::component(&subject.name)?.namespaces.first()?;
        let pods = gather.index.in_namespace("Pod", namespace).filter(|pod| pod.str("status.phase") == "Running");
        let speaks_of_pods =
            root.statements.iter().any(|line| line.lower.contains("pod") || line.lower.contains("replica"));
        let is_all_ready = pods.clone().count() > 0 && pods.clone().all(|pod| pod.condition("Ready", "True").is_some());
        return (speaks_of_pods && is_all_ready)
            .then(|| format!("The {} running pods in {namespace} are all Ready.", pods.count()));
    }
    let has_failing_object = family.into_iter().any(|draft| draft.origin == Origin::State);
    (root.origin == Origin::Complaint && !has_failing_object)
        .then(|| "No object that depends on it is unhealthy.".to_owned())
}
