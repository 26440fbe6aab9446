//! Workloads, storage, alerts, and any other object whose conditions say that it is failing.

use super::{Ailment, EVENTS_PER_OBJECT, GRACE, wrong_conditions};
use crate::engine::gather::Gather;
use crate::engine::knowledge;
use crate::engine::statement::Statement;
use crate::index::{Condition, Object};
use crate::model::Severity::{Critical, Info, Warning};
use crate::model::Subject;
use crate::model::time::DAY;

pub fn examine<'a>(gather: &Gather<'a>, object: &'a Object) -> Option<Ailment<'a>> {
    let is_old = |since| gather.age(since) >= GRACE;
    match &*object.kind {
        "Alert" => alert(gather, object),
        "Job" => job(gather, object),
        "Deployment" | "ReplicaSet" | "DeploymentConfig" | "ReplicationController" => {
            let table = [
                ("ReplicaFailure", "True", "unable to create pods"),
                ("Progressing", "False", "stuck rolling out"),
                ("Available", "False", "unavailable"),
            ];
            let mut wrong = wrong_conditions(object, &table);
            wrong.retain(|(condition, _)| {
                object.root().int("spec.replicas") != Some(0)
                    && (condition.kind == "Progressing" || is_old(condition.since()))
            });
            Ailment::of_conditions(object, "workload-unavailable", Critical, wrong)
        }
        "PersistentVolumeClaim" | "PersistentVolume" => {
            let phase = object.str("status.phase");
            let severity = match &*phase {
                "Lost" => Critical,
                "Failed" => Warning,
                // A claim may wait for its first pod for ever, with no warning.
                "Pending" if is_old(object.created()) && gather.warnings.contains_key(&object.subject()) => Critical,
                "Pending" if is_old(object.created()) => Info,
                _ => return None,
            };
            Some(
                Ailment::new(object, "volume-unhealthy", severity, &phase)
                    .with_field("status.message")
                    .with_field("status.phase")
                    .since(object.created()),
            )
        }
        "VolumeAttachment" => {
            let error = ["status.attachError.message", "status.detachError.message"]
                .into_iter()
                .find(|path| object.at(path).is_some())?;
            Some(Ailment::new(object, "volume-unhealthy", Warning, "failing").with_field(error))
        }
        "Namespace" => {
            let since = object.root().time("metadata.deletionTimestamp").filter(|since| is_old(Some(*since)))?;
            let ailment = Ailment::new(object, "object-failing", Warning, "stuck terminating")
                .with_field("metadata.deletionTimestamp");
            Some(
                object
                    .conditions()
                    .filter(|condition| condition.status == "True")
                    .fold(ailment, |ailment, condition| ailment.with_condition(&condition))
                    .since(Some(since)),
            )
        }
        // A run that fails is a result for whoever started it, and a machine that is off was turned off.
        "Build" | "BuildRun" | "PipelineRun" | "TaskRun" | "Workflow" => {
            by_polarity(gather, object).map(|ailment| Ailment { severity: Info, ..ailment })
        }
        "VirtualMachine" if matches!(&*object.str("status.printableStatus"), "Stopped" | "Paused") => None,
        _ => by_polarity(gather, object),
    }
}

fn alert<'a>(gather: &Gather, alert: &'a Object) -> Option<Ailment<'a>> {
    let severity = match &*alert.str("labels.severity") {
        "critical" => Warning,
        "warning" => Info,
        _ => return None,
    };
    let text = ["annotations.description", "annotations.message", "annotations.summary"]
        .into_iter()
        .find(|path| alert.at(path).is_some());
    let mut ailment = Ailment::new(alert, "alert-firing", severity, "firing")
        .with_field(text.unwrap_or("labels.alertname"))
        .since(alert.root().time("activeAt"));
    ailment.is_chronic =
        severity == Info && (gather.came_up_since(&ailment.subject, ailment.since) || gather.age(ailment.since) > DAY);
    // An alert's text is advice on what may be wrong, not an error that was met.
    ailment.statements =
        ailment.statements.into_iter().take(1).map(|line| line.at_most(knowledge::Weight::Symptom)).collect();
    Some(ailment)
}

fn job<'a>(gather: &Gather<'a>, job: &'a Object) -> Option<Ailment<'a>> {
    let failed = job.condition("Failed", "True")?;
    let schedule = job.owners().find(|owner| owner.kind == "CronJob");
    let mut runs = gather
        .index
        .in_namespace("Job", &job.namespace)
        .filter(|other| schedule.is_some() && other.owners().any(|owner| Some(owner) == schedule));
    let is_superseded =
        runs.any(|run| run.created() > job.created() && run.root().int("status.active").unwrap_or(0) == 0);
    let severity = if gather.age(failed.since()) < DAY { Warning } else { Info };
    let mut ailment = (!is_superseded).then(|| Ailment::new(job, "job-failed", severity, "Failed"))?;
    ailment.statements = words_of_deleted_pods(gather, job);
    Some(ailment.with_condition(&failed))
}

/// A Job that passes its deadline deletes its pods, so only their events say what held them up.
fn words_of_deleted_pods<'a>(gather: &Gather<'a>, job: &Object) -> Vec<Statement<'a>> {
    // A generated name is at most 58 characters and 5 random ones.
    let stem = format!("{}-", job.name);
    let stem = &stem[..stem.floor_char_boundary(58)];
    let is_own = |pod: &&Subject| {
        pod.name.strip_prefix(stem).is_some_and(|random| random.len() == 5) && pod.namespace() == &*job.namespace
    };
    let pod = gather.warnings.keys().filter(is_own).filter(|pod| gather.index.find(pod).is_none()).max();
    let events = pod.into_iter().flat_map(|pod| &gather.warnings[pod]);
    events.take(EVENTS_PER_OBJECT).flat_map(|event| Statement::of_event(event)).collect()
}

/// Reads only the condition types whose polarity their name makes plain.
fn by_polarity<'a>(gather: &Gather<'a>, object: &'a Object) -> Option<Ailment<'a>> {
    const GOOD: [&str; 6] = ["Available", "Ready", "Healthy", "Established", "Admitted", "Reconciled"];
    let is_wrong = |condition: &Condition| match &*condition.status {
        "True" => ["Degraded", "Failed", "Failure", "Failing", "Error"].iter().any(|end| condition.kind.ends_with(end)),
        "False" => GOOD.contains(&&*condition.kind),
        _ => false,
    };
    let words = |condition: &Condition| match &*condition.status {
        "True" => format!("reporting {}", condition.kind),
        _ => format!("not {}", condition.kind),
    };
    let wrong = object.conditions().filter(is_wrong).map(|condition| (words(&condition), condition));
    let mut ailment = Ailment::of_conditions(
        object,
        "object-failing",
        Warning,
        wrong.map(|(words, condition)| (condition, words)).collect(),
    )?;
    ailment.since = ailment.since.or_else(|| object.created());
    // A summary such as Available often only lists the conditions that hold the error.
    let parts = object.conditions().filter(|condition| {
        condition.status == "False" && !is_wrong(condition) && GOOD.iter().any(|end| condition.kind.ends_with(end))
    });
    ailment.statements.extend(parts.flat_map(|condition| Statement::of_state(object, condition.node)));
    let operator = gather.is_operator_well(&ailment.subject);
    // Its own operator has weighed it and stays healthy, and the cluster came up in spite of it.
    ailment.is_chronic = operator != Some(false)
        && &*object.kind != "APIService"
        && gather.came_up_since(&ailment.subject, ailment.since);
    if ailment.is_chronic || gather.age(ailment.since) < GRACE {
        ailment.severity = Info;
    } else if &*object.kind == "APIService"
        || (knowledge::component_of(&ailment.subject).is_none() && object.condition("Degraded", "True").is_some())
    {
        ailment.severity = Critical;
    }
    Some(ailment)
}
