//! The objects of the Operator Lifecycle Manager.

use super::{Ailment, GRACE, wrong_conditions};
use crate::engine::gather::Gather;
use crate::engine::statement::Statement;
use crate::index::Object;
use crate::model::Severity::{Critical, Info, Warning};

const CHECK: &str = "add-on-unhealthy";

pub fn examine<'a>(gather: &Gather<'a>, object: &'a Object) -> Option<Ailment<'a>> {
    match &*object.kind {
        "Subscription" => subscription(object),
        "InstallPlan" => install_plan(gather, object),
        "ClusterServiceVersion" if !object.is_copy() => version(gather, object),
        "CatalogSource" => catalog(gather, object),
        _ => None,
    }
}

fn subscription(subscription: &Object) -> Option<Ailment<'_>> {
    let failed = [
        ("InstallPlanFailed", "True", "failing to install"),
        ("BundleUnpackFailed", "True", "failing to unpack its bundle"),
        ("ResolutionFailed", "True", "unresolvable"),
    ];
    let waiting = [
        ("InstallPlanMissing", "True", "without its InstallPlan"),
        ("CatalogSourcesUnhealthy", "True", "without a healthy catalog"),
    ];
    Ailment::of_conditions(subscription, CHECK, Critical, wrong_conditions(subscription, &failed))
        .or_else(|| Ailment::of_conditions(subscription, CHECK, Warning, wrong_conditions(subscription, &waiting)))
}

fn install_plan<'a>(gather: &Gather<'a>, plan: &'a Object) -> Option<Ailment<'a>> {
    if plan.str("status.phase") != "Failed" {
        return None;
    }
    // OLM keeps old plans. One that every owner has moved on from is history.
    let has_moved_on =
        |owner: &Object| owner.at("status.installPlanRef.name").is_some_and(|current| current.text() != *plan.name);
    let owners: Vec<_> = plan.owners().filter_map(|owner| gather.index.find(&owner)).collect();
    if !owners.is_empty() && owners.into_iter().all(has_moved_on) {
        return None;
    }
    let ailment = Ailment::new(plan, CHECK, Critical, "Failed").with_field("status.message").with_field("status.phase");
    Some(plan.condition("Installed", "False").iter().fold(ailment, Ailment::with_condition))
}

fn version<'a>(gather: &Gather<'a>, version: &'a Object) -> Option<Ailment<'a>> {
    let (phase, since) =
        (version.str("status.phase"), version.root().time("status.lastTransitionTime").or_else(|| version.created()));
    let severity = match &*phase {
        "Succeeded" | "" => return None,
        "Failed" => Critical,
        _ if gather.age(since) < GRACE => Info,
        _ => Warning,
    };
    let mut ailment = Ailment::new(version, CHECK, severity, &phase)
        .with_field("status.message")
        .with_field("status.phase")
        .since(since);
    let unmet =
        version.root().items("status.requirementStatus").filter(|requirement| requirement.str("status") != "Present");
    ailment.statements.extend(unmet.take(3).map(|requirement| Statement::field(version, requirement)));
    Some(ailment)
}

fn catalog<'a>(gather: &Gather<'a>, catalog: &'a Object) -> Option<Ailment<'a>> {
    const STATE: &str = "status.connectionState.lastObservedState";
    let is_unreachable = catalog.str(STATE) == "TRANSIENT_FAILURE" || catalog.at("status.reason").is_some();
    // A catalog that polls replaces its pod every few minutes, and is out of reach for a moment each time.
    let has_ready_pod = || {
        let mut pods = gather.index.in_namespace("Pod", &catalog.namespace);
        pods.any(|pod| {
            pod.label("olm.catalogSource").is_some_and(|name| name.text() == *catalog.name)
                && pod.condition("Ready", "True").is_some()
        })
    };
    is_unreachable.then(|| {
        let severity = if gather.age(catalog.created()) < GRACE || has_ready_pod() { Info } else { Warning };
        Ailment::new(catalog, CHECK, severity, "unreachable").with_field("status.message").with_field(STATE)
    })
}
