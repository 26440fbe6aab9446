//! The ClusterVersion and the ClusterOperators.

use super::{Ailment, wrong_conditions};
use crate::engine::gather::Gather;
use crate::engine::knowledge::Weight;
use crate::index::Object;
use crate::model::Severity::{Critical, Info, Warning};
use crate::model::time::{HOUR, MINUTE, Seconds};

/// A rollout that is younger than this is not worth a word.
const YOUNG_ROLLOUT: Seconds = 20 * MINUTE;
/// `oc adm upgrade status` allows an operator as long before it warns.
const UPDATE_BLIP: Seconds = 5 * MINUTE;
/// An update, or the rollout of a large pool, may take hours.
const STALLED_UPDATE: Seconds = 3 * HOUR;

pub fn cluster_version<'a>(gather: &Gather<'a>, version: &'a Object) -> Option<Ailment<'a>> {
    const CHECK: &str = "cluster-version-unhealthy";
    let cluster = &gather.index.cluster;
    let (failing, running) = match (cluster.installing, &cluster.updating_from) {
        (true, _) => ("failing to install", "still installing"),
        (_, Some(_)) => ("failing to update", "still updating"),
        _ => ("Failing", "Progressing"),
    };
    let wrong = wrong_conditions(
        version,
        &[("Failing", "True", failing), ("ReleaseAccepted", "False", "refusing the requested release")],
    );
    Ailment::of_conditions(version, CHECK, Critical, wrong).or_else(|| {
        let progressing = version.condition("Progressing", "True")?;
        let started = version.root().items("status.history").next().and_then(|entry| entry.time("startedTime"));
        let (since, limit) =
            (progressing.since().max(started), if cluster.installing { 2 * HOUR } else { STALLED_UPDATE });
        // A large cluster spends its hours rebooting nodes, and shows it by finishing one now and then.
        let is_stalled = gather.is_overdue(since, limit) && !super::nodes::is_rolling(gather);
        (gather.age(since) >= YOUNG_ROLLOUT).then(|| {
            Ailment::new(version, CHECK, if is_stalled { Warning } else { Info }, running).with_condition(&progressing)
        })
    })
}

/// Operators go down briefly, with no error of their own, as an update drains nodes and restarts API servers.
fn is_blip_of_update(gather: &Gather, ailment: &Ailment) -> bool {
    let cluster = &gather.index.cluster;
    // Without the nodes' heartbeats, the newest time in loose files may be the failure itself, however old.
    let is_age_known = !cluster.collected_at_estimated || cluster.nodes > 0;
    cluster.updating_from.is_some()
        && is_age_known
        && gather.age(ailment.since) < UPDATE_BLIP
        && ailment.weight() <= Weight::Pointer
}

pub fn cluster_operator<'a>(gather: &Gather<'a>, operator: &'a Object) -> Option<Ailment<'a>> {
    const CHECK: &str = "operator-unhealthy";
    let wrong = wrong_conditions(operator, &[("Available", "False", "unavailable"), ("Degraded", "True", "Degraded")]);
    let progressing = operator.condition("Progressing", "True");
    let cluster = &gather.index.cluster;
    if let Some(mut ailment) = Ailment::of_conditions(operator, CHECK, Critical, wrong) {
        let rollout = progressing
            .into_iter()
            .flat_map(|condition| crate::engine::statement::Statement::of_state(operator, condition.node));
        ailment.statements.extend(rollout.map(|statement| statement.standing(-1)));
        if is_blip_of_update(gather, &ailment) {
            ailment.severity = Info;
            ailment.state += " for a moment of the update";
        }
        return Some(ailment);
    }
    if let Some(progressing) = progressing.filter(|condition| gather.age(condition.since()) >= YOUNG_ROLLOUT) {
        let mut ailment = Ailment::new(operator, CHECK, Info, "still Progressing").with_condition(&progressing);
        let limit = if cluster.updating_from.is_some() || cluster.installing { STALLED_UPDATE } else { HOUR };
        if ailment.weight() >= Weight::Pointer
            || (gather.is_overdue(ailment.since, limit) && !super::nodes::is_rolling(gather))
        {
            ailment.severity = Warning;
        }
        return Some(ailment);
    }
    if operator.conditions().next().is_none() && gather.age(operator.created()) >= YOUNG_ROLLOUT {
        return Some(
            Ailment::new(operator, CHECK, Warning, "yet to report a status")
                .with_field("metadata.name")
                .since(operator.created()),
        );
    }
    let blocked = wrong_conditions(operator, &[("Upgradeable", "False", "blocking the next minor update")]);
    Ailment::of_conditions(operator, "operator-blocks-update", Info, blocked)
}
