//! Errors and Warning events that still recur at collection time.
//!
//! They join what an unhealthy object says. On a healthy one they are tentative, since every cluster has some.

use std::collections::BTreeMap;

use super::nodes::SILENT;
use super::{Ailment, GRACE};
use crate::engine::gather::Gather;
use crate::engine::knowledge::Weight;
use crate::engine::statement::Statement;
use crate::index::Event;
use crate::index::logs::line::Level;
use crate::index::logs::{Log, Recurrence, Source};
use crate::model::Severity::{Info, Warning};
use crate::model::Subject;
use crate::model::time::{HOUR, MINUTE, Seconds};

pub const ERRORS: &str = "recurring-error";
pub const WARNINGS: &str = "recurring-warning-event";

/// The longest container back-off: after more silence than this, it is over.
const SILENCE: Seconds = 5 * MINUTE;
/// In how many of the last ten minutes a line must occur to be a trend rather than a burst.
const TREND_MINUTES: usize = 4;
/// An error older than this, on an object that is still well, is part of its normal life.
const CHRONIC: Seconds = 6 * HOUR;

pub fn add<'a>(gather: &Gather<'a>, ailments: &mut Vec<Ailment<'a>>) {
    let mut places: BTreeMap<Subject, usize> =
        ailments.iter().enumerate().map(|(at, ailment)| (ailment.subject.clone(), at)).collect();
    let has_silent_node = ailments.iter().any(|ailment| ailment.state == SILENT);
    let mut found = events(gather, &places);
    for log in gather.index.logs.iter().filter(|log| !log.source.is_timeless()) {
        for error in &log.digest.errors {
            if is_trend(gather, error) || is_retried_by_failing_operator(gather, log, error) {
                found.extend(trend(gather, log, error));
            } else if has_silent_node && matches!(log.source, Source::Journal { .. }) && error.level >= Level::Error {
                // A node that died stopped logging, so its last errors need not be recent.
                let node = places.get(&gather.speaker(log, &error.sample)).map(|at| &mut ailments[*at]);
                if let Some(node) = node
                    .filter(|node| node.state == SILENT && error.tally.last() >= node.since.map(|since| since - GRACE))
                {
                    let statement = Statement::of_log(log, &error.sample, Some(&error.tally)).standing(-1);
                    let is_telling = error.level == Level::Fatal
                        || (error.tally.count >= 3 && statement.reading.weight == Weight::Specific);
                    node.statements.push(if is_telling { statement } else { statement.at_most(Weight::Symptom) });
                }
            }
        }
    }
    for mut complaint in found {
        let Some(known) = places.get(&complaint.subject).map(|at| &mut ailments[*at]) else {
            places.insert(complaint.subject.clone(), ailments.len());
            ailments.push(complaint);
            continue;
        };
        if known.is_only_complaining()
            && (complaint.severity, !complaint.is_chronic, complaint.weight())
                > (known.severity, !known.is_chronic, known.weight())
        {
            std::mem::swap(known, &mut complaint);
        }
        // The end of a failing container's log has been read already, knowing how it died.
        let is_read = |line: &Statement| known.statements.iter().any(|read| read.is_same_log_line(line));
        complaint.statements.retain(|line| !is_read(line));
        // What ran at the same rate while the object was well did not break it.
        let is_older =
            complaint.is_chronic && complaint.since.zip(known.since).is_none_or(|(error, fault)| error < fault - GRACE);
        let limit = if is_older && !known.is_chronic { Weight::Noise } else { Weight::Specific };
        known.statements.extend(complaint.statements.into_iter().map(|statement| statement.at_most(limit)));
    }
}

fn is_trend(gather: &Gather, error: &Recurrence) -> bool {
    error.tally.last() >= Some(gather.now - SILENCE) && error.tally.since(gather.now - GRACE).1 >= TREND_MINUTES
}

/// A controller backs off to a try every quarter of an hour, which is no trend but is still its present error.
fn is_retried_by_failing_operator(gather: &Gather, log: &Log, error: &Recurrence) -> bool {
    let is_controller = matches!(&log.source, Source::Container { pod, .. }
        if pod.contains("operator") || (pod.contains("controller") && !pod.contains("controller-manager")));
    let is_retried = is_controller
        && error.level >= Level::Error
        && error.tally.last() >= Some(gather.now - 2 * GRACE)
        && error.tally.since(gather.now - HOUR).1 >= 3;
    is_retried
        && !gather.is_from_install(error.tally.last())
        && gather.is_operator_well(&gather.speaker(log, &error.sample)) == Some(false)
}

fn trend<'a>(gather: &Gather<'a>, log: &'a Log, error: &'a Recurrence) -> Option<Ailment<'a>> {
    let mut statement = Statement::of_log(log, &error.sample, Some(&error.tally)).standing(error.level as i8 - 1);
    let weight = statement.reading.weight;
    if weight == Weight::Noise || (error.level == Level::Mention && weight == Weight::Symptom) {
        return None;
    }
    if error.level >= Level::Error {
        statement = statement.at_least(Weight::Unknown);
    }
    let onset = error.tally.onset(2 * GRACE);
    let subject = gather.speaker(log, &error.sample);
    let is_chronic = gather.came_up_since(&subject, onset) || gather.age(onset) >= CHRONIC;
    // Only a log that ran without it shows that an error is new; a rotated one begins in the middle.
    let is_new = !is_chronic
        && !gather.is_from_install(onset)
        && onset.zip(log.digest.first_time).is_some_and(|(onset, first)| onset - first >= GRACE);
    let is_grave = error.level >= Level::Error && weight >= Weight::Pointer
        || (error.level == Level::Warning && weight == Weight::Specific);
    let tells_of_failure = ["failed to", "unable to", "could not", "cannot ", "error: "]
        .iter()
        .any(|words| statement.lower.contains(words));
    if error.level == Level::Mention && weight < Weight::Specific && !(is_new && tells_of_failure) {
        return None;
    }
    let is_lasting = gather.age(onset) >= GRACE && is_trend(gather, error);
    let state = match &log.source {
        Source::Journal { unit } => format!("logging an error from {unit} again and again"),
        _ => "logging an error again and again".to_owned(),
    };
    let ailment = Ailment::about(subject, ERRORS, if is_new && is_grave && is_lasting { Warning } else { Info }, state);
    Some(Ailment {
        object: gather.index.find(&ailment.subject),
        since: onset,
        statements: vec![statement],
        is_chronic,
        ..ailment
    })
}

fn events<'a>(gather: &Gather<'a>, unhealthy: &BTreeMap<Subject, usize>) -> Vec<Ailment<'a>> {
    let mut found = Vec::new();
    for (subject, events) in gather.warnings.iter().filter(|(subject, _)| !unhealthy.contains_key(subject)) {
        let mut recent = events.iter().take_while(|event| gather.now - event.last <= GRACE).peekable();
        if recent.peek().is_none() {
            continue;
        }
        let is_persistent = |event: &Event| event.count() >= 5 && event.last - event.first() >= GRACE;
        let object = gather.index.find(subject);
        // One warning is worth hearing from a part of an operator that is failing, unless it is a pod that is well.
        let is_suspect = gather.is_operator_well(subject) == Some(false) && (subject.kind != "Pod" || object.is_none());
        for event in recent.filter(|event| is_persistent(event) || is_suspect).take(super::EVENTS_PER_OBJECT) {
            // A pod that is gone or Ready again has outlived its failed probes and its wait for a node.
            let is_outlived =
                object.is_none() && subject.kind == "Pod" && gather.index.was_collected("Pod", subject.namespace());
            if matches!(&*event.reason, "Unhealthy" | "ProbeError")
                || (is_outlived && event.reason == "FailedScheduling")
            {
                continue;
            }
            let mut ailment = Ailment::about(subject.clone(), WARNINGS, Info, format!("reporting {}", event.reason))
                .since(Some(event.first()));
            (ailment.object, ailment.statements) = (object, Statement::of_event(event));
            ailment.is_chronic = gather.came_up_since(subject, ailment.since) && event.reason != "FailedCreate";
            if is_persistent(event) && !ailment.is_chronic && !is_outlived && ailment.weight() == Weight::Specific {
                ailment.severity = Warning;
            }
            found.push(ailment);
        }
    }
    found.sort_by(|a, b| a.subject.cmp(&b.subject));
    found
}
