//! Pods, down to the last words of their containers.

use super::{Ailment, GRACE};
use crate::document::Node;
use crate::engine::gather::{Gather, workload_name};
use crate::engine::knowledge::Weight;
use crate::engine::statement::Statement;
use crate::index::Object;
use crate::index::logs::line::Level;
use crate::index::logs::{Log, Source};
use crate::model::Severity::{self, Critical, Info, Warning};
use crate::model::kinds::is_platform_namespace;
use crate::model::time::{HOUR, MINUTE, Seconds};

const CHECK: &str = "pod-failing";
/// The longest back-off between two tries of a container.
const BACK_OFF: Seconds = 5 * MINUTE;

pub fn pod<'a>(gather: &Gather<'a>, pod: &'a Object) -> Option<Ailment<'a>> {
    let status = pod.at("status")?;
    let phase = status.str("phase");
    // The exit code of `oc debug` is that of the last command that somebody typed.
    if phase == "Succeeded" || (phase == "Failed" && pod.annotation("debug.openshift.io/source-resource").is_some()) {
        return None;
    }
    let containers: Vec<_> = status.items("initContainerStatuses").chain(status.items("containerStatuses")).collect();
    let unready = pod.conditions().find(|condition| condition.kind == "Ready" && condition.status != "True");
    let unscheduled = pod.condition("PodScheduled", "False");
    let since =
        unready.as_ref().or(unscheduled.as_ref()).and_then(|condition| condition.since()).or_else(|| pod.created());
    let deadline = pod.root().time("metadata.deletionTimestamp");
    let waiting = containers
        .iter()
        .map(|container| (container.str("state.waiting.reason"), container.int("restartCount")))
        .find(|(reason, _)| !matches!(&**reason, "" | "ContainerCreating" | "PodInitializing"));

    let (severity, state): (Severity, String) = match waiting {
        _ if phase == "Failed" => (failed_severity(gather, pod)?, "Failed".into()),
        _ if deadline.is_some() => (gather.age(deadline) >= GRACE).then(|| (Warning, "stuck terminating".into()))?,
        Some((reason, restarts)) if gather.age(since) >= BACK_OFF || restarts >= Some(4) => {
            (Critical, format!("in {reason}"))
        }
        _ if gather.age(since) >= GRACE && unscheduled.is_some() => (Critical, "unschedulable".into()),
        _ if gather.age(since) >= GRACE && phase == "Pending" => (Critical, "stuck starting".into()),
        _ if gather.age(since) >= GRACE && unready.is_some() => (Critical, "not ready".into()),
        _ => return containers.iter().find_map(|container| restarting(gather, pod, *container)),
    };
    let mut ailment = Ailment::new(pod, CHECK, severity, state).with_field("status.message").since(deadline.or(since));
    if let Some(unscheduled) = unscheduled {
        ailment.statements.extend(Statement::of_state(pod, unscheduled.node));
        return Some(ailment);
    }
    let is_done = |container: &Node| container.int("state.terminated.exitCode") == Some(0);
    for container in containers.iter().filter(|container| container.str("ready") != "true" && !is_done(container)) {
        ailment.statements.extend(last_words(gather, pod, *container));
    }
    // What ended before the pod began to fail is not why it does.
    let is_over = |line: &Statement| line.last_seen().zip(since).is_some_and(|(last, since)| last < since - GRACE);
    ailment.statements.retain(|line| !is_over(line));
    if containers.is_empty() {
        ailment.statements.extend(
            gather.logs_of(&pod.namespace, &pod.name).iter().flat_map(|log| end_of_log(log, phase == "Failed")),
        );
    }
    ailment.statements.extend(
        unready.iter().flat_map(|condition| Statement::of_state(pod, condition.node)).map(|line| line.standing(-1)),
    );
    Some(if deadline.is_some() {
        ailment.with_field("metadata.finalizers").with_field("metadata.deletionTimestamp")
    } else {
        ailment.with_field("status.phase")
    })
}

/// A Failed pod is history once something has taken its place. `None` for history.
fn failed_severity(gather: &Gather, pod: &Object) -> Option<Severity> {
    let node = pod.str("spec.nodeName");
    let name = workload_name(&pod.name, Some(&node));
    // Installers and pruners are named for their node, and only a later one there replaces them.
    let is_bound_to_node = !node.is_empty() && pod.name.ends_with(&*node);
    let has_successor = gather
        .index
        .in_namespace("Pod", &pod.namespace)
        .filter(|other| other.name.starts_with(name) && other.name != pod.name)
        .any(|other| {
            let is_sibling =
                if is_bound_to_node { other.name.ends_with(&*node) } else { workload_name(&other.name, None) == name };
            is_sibling && (other.created() > pod.created() || other.condition("Ready", "True").is_some())
        });
    let job = pod.owners().find(|owner| owner.kind == "Job").and_then(|job| gather.index.find(&job));
    let is_over = has_successor
        || job.is_some_and(|job| job.condition("Complete", "True").is_some())
        || gather.came_up_since(&pod.subject(), pod.created());
    let is_current = gather.age(pod.created()) < 3 * HOUR
        && (is_platform_namespace(&pod.namespace) || pod.at("status.reason").is_some())
        && job.is_none();
    (!is_over).then_some(if is_current && gather.age(pod.created()) >= GRACE { Warning } else { Info })
}

/// A container that is up now, but was killed lately and not for the first time.
fn restarting<'a>(gather: &Gather<'a>, pod: &'a Object, container: Node<'a>) -> Option<Ailment<'a>> {
    let exit = container.at("lastState.terminated")?;
    let (ended, restarts) = (exit.time("finishedAt"), container.int("restartCount").unwrap_or(0));
    let is_looping = match &*exit.str("reason") {
        "OOMKilled" => gather.age(ended) < HOUR,
        // A loop shows in a short life; a pod that is months old has many restarts and a long one.
        _ => restarts >= 5 && gather.age(ended) < GRACE && gather.age(exit.time("startedAt")) < 3 * GRACE,
    };
    (is_looping && !gather.is_from_install(ended)).then(|| {
        let mut ailment =
            Ailment::new(pod, CHECK, if restarts >= 3 { Warning } else { Info }, "restarting").since(ended);
        ailment.statements = last_words(gather, pod, container);
        ailment
    })
}

fn last_words<'a>(gather: &Gather<'a>, pod: &'a Object, container: Node<'a>) -> Vec<Statement<'a>> {
    let mut words = container.at("state.waiting").map(|waiting| Statement::of_state(pod, waiting)).unwrap_or_default();
    let exit = container.at("state.terminated").or_else(|| container.at("lastState.terminated"));
    let has_died =
        exit.is_some_and(|exit| container.at("state.running").is_none() || gather.age(exit.time("finishedAt")) < HOUR);
    if let Some(exit) = exit.filter(|_| has_died) {
        let killed = exit.get("reason").filter(|reason| reason.text() == "OOMKilled");
        words.extend(
            killed.into_iter().flat_map(|reason| Statement::lines(pod, reason)).map(|reason| reason.standing(4)),
        );
        let mut message = exit.get("message").map(|message| Statement::lines(pod, message)).unwrap_or_default();
        // The message is often the whole end of the log, whose earlier lines were survived.
        let last = message.split_off(message.len().saturating_sub(3));
        words.extend(
            message.into_iter().map(|line| line.standing(-1)).chain(last.into_iter().map(|line| line.standing(2))),
        );
        words.extend(exit.get("exitCode").map(|code| Statement::field(pod, code)));
    }
    let name = container.str("name");
    for log in gather.logs_of(&pod.namespace, &pod.name) {
        if matches!(&log.source, Source::Container { container, is_previous, .. } if *container == name && (has_died || !is_previous))
        {
            words.extend(end_of_log(log, has_died));
        }
    }
    words
}

/// The errors near the end of a log, and its last line if the process died there.
pub fn end_of_log(log: &Log, has_died: bool) -> Vec<Statement<'_>> {
    let digest = &log.digest;
    let from = digest.last_time.filter(|_| !log.source.is_timeless()).map_or(Seconds::MIN / 2, |end| end - GRACE);
    let recent = digest.errors.iter().filter(|error| error.tally.since(from).0 > 0);
    let has_fatal = has_died && recent.clone().any(|error| error.level == Level::Fatal);
    let errors = recent.map(|error| {
        let is_last = has_died && error.sample.line + 3 > digest.lines;
        let goes_on = error.tally.since(from).1 >= 3;
        let standing = match error.level {
            Level::Fatal => 3,
            Level::Mention => -2,
            Level::Warning => -1,
            Level::Error => 0,
        };
        let statement = Statement::of_log(log, &error.sample, Some(&error.tally))
            .standing(standing + i8::from(is_last) + 2 * i8::from(goes_on));
        // A process that logged an error once and went on did not die of it, nor one that ended on other words.
        let counts = is_last
            || (goes_on && (!has_fatal || error.level >= Level::Error))
            || error.level == Level::Fatal
            || (log.source.is_timeless() && error.level > Level::Mention);
        match statement {
            _ if error.level == Level::Fatal => statement.fatal(),
            _ if counts && error.level == Level::Error => statement.at_least(Weight::Unknown),
            _ if counts => statement,
            _ => statement.at_most(Weight::Pointer),
        }
    });
    let mut words: Vec<_> = errors.filter(|statement| statement.reading.weight > Weight::Noise).collect();
    let tail = digest.tail.iter().rev().filter(|line| has_died && !has_fatal && !line.text.trim().is_empty());
    let tail = tail.map(|line| Statement::of_log(log, line, None).standing(1)).enumerate();
    words.extend(
        tail.filter(|(back, line)| *back == 0 || line.reading.weight == Weight::Specific)
            .map(|(back, line)| line.standing(i8::from(back == 0))),
    );
    words
}
