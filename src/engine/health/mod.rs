//! Finds every object that is unhealthy at collection time, whether or not a signature knows why.

mod install;
mod nodes;
mod olm;
mod operators;
mod others;
mod pods;
mod recurring;

pub use install::end_of_run_watch;
pub use nodes::{CONFIG_DEGRADED, SHARED_FAILURE, is_down};

use std::cmp::Reverse;

use rayon::prelude::*;

use super::gather::{Gather, RECENT_EVENT};
use super::knowledge::Weight;
use super::statement::Statement;
use crate::index::{Condition, Object};
use crate::model::time::{MINUTE, Seconds};
use crate::model::{Severity, Subject};

/// The ids of the built-in checks, which findings carry in place of a signature's.
pub const CHECKS: &[&str] = &[
    "add-on-unhealthy",
    "alert-firing",
    "cluster-version-unhealthy",
    "install-failed",
    "job-failed",
    "machine-unhealthy",
    "node-config-degraded",
    "node-fails-its-pods",
    "node-unhealthy",
    "object-failing",
    "operator-blocks-update",
    "operator-unhealthy",
    "pod-failing",
    "pool-unhealthy",
    "recurring-error",
    "recurring-warning-event",
    "volume-unhealthy",
    "workload-unavailable",
];

/// How long something may take to start or to roll before it counts as stuck.
const GRACE: Seconds = 10 * MINUTE;
const EVENTS_PER_OBJECT: usize = 6;

/// One unhealthy object, with all that it says.
pub struct Ailment<'a> {
    pub subject: Subject,
    /// `None` when the gather only speaks of it.
    pub object: Option<&'a Object>,
    /// The check that found it, which becomes the finding's signature.
    pub check: &'static str,
    /// Completes "<subject> is".
    pub state: String,
    /// `Info` means tentative: it matters only if it turns out to be tied to a fault.
    pub severity: Severity,
    pub since: Option<Seconds>,
    /// The best first, once [`survey`] is done.
    pub statements: Vec<Statement<'a>>,
    pub node: Option<String>,
    pub against: Vec<String>,
    /// It was already so while the cluster was well.
    pub is_chronic: bool,
}

impl<'a> Ailment<'a> {
    fn about(subject: Subject, check: &'static str, severity: Severity, state: impl ToString) -> Self {
        debug_assert!(CHECKS.contains(&check), "{check} is missing from CHECKS");
        let state = state.to_string();
        Self {
            subject,
            object: None,
            check,
            state,
            severity,
            since: None,
            statements: Vec::new(),
            node: None,
            against: Vec::new(),
            is_chronic: false,
        }
    }

    fn new(object: &'a Object, check: &'static str, severity: Severity, state: impl ToString) -> Self {
        Self { object: Some(object), ..Self::about(object.subject(), check, severity, state) }
    }

    /// From the conditions that are wrong, each with its words for the state. `None` when there are none.
    fn of_conditions(
        object: &'a Object,
        check: &'static str,
        severity: Severity,
        wrong: Vec<(Condition<'a>, String)>,
    ) -> Option<Self> {
        let mut states: Vec<_> = wrong.iter().map(|(_, state)| state.as_str()).collect();
        states.dedup();
        states.truncate(2);
        let ailment = (!wrong.is_empty()).then(|| Self::new(object, check, severity, states.join(" and ")))?;
        Some(wrong.iter().fold(ailment, |ailment, (condition, _)| ailment.with_condition(condition)))
    }

    fn with_condition(mut self, condition: &Condition<'a>) -> Self {
        self.since = self.since.into_iter().chain(condition.since()).min();
        self.statements.extend(self.object.into_iter().flat_map(|object| Statement::of_state(object, condition.node)));
        self
    }

    /// Adds the field at `path`: its words if it is a message, or else its value.
    fn with_field(mut self, path: &str) -> Self {
        let Some(object) = self.object else { return self };
        for field in object.root().select(path) {
            let is_message = field.text().contains(' ');
            self.statements.extend(if is_message {
                Statement::lines(object, field)
            } else {
                vec![Statement::field(object, field)]
            });
        }
        self
    }

    fn since(self, since: Option<Seconds>) -> Self {
        Self { since, ..self }
    }

    pub fn weight(&self) -> Weight {
        self.statements
            .iter()
            .map(|statement| statement.reading.weight)
            .max()
            .unwrap_or(Weight::Symptom)
            .max(Weight::Symptom)
    }

    pub fn is_firm(&self) -> bool {
        self.severity > Severity::Info
    }

    /// The object itself is well; only its log or its events complain.
    pub fn is_only_complaining(&self) -> bool {
        matches!(self.check, recurring::ERRORS | recurring::WARNINGS)
    }

    /// Every healthy cluster has logs that complain, and always have.
    pub fn is_worth_a_finding(&self) -> bool {
        !self.is_only_complaining() || self.weight() >= if self.is_chronic { Weight::Specific } else { Weight::Pointer }
    }

    fn add_warning_events(&mut self, gather: &Gather<'a>) {
        let from = self.since.map_or(Seconds::MIN, |since| since.min(gather.now) - RECENT_EVENT);
        let events = gather.warnings.get(&self.subject).into_iter().flatten().filter(|event| event.last >= from);
        for event in events.take(EVENTS_PER_OBJECT) {
            let standing = if gather.now - event.last <= RECENT_EVENT { 0 } else { -1 };
            self.statements
                .extend(Statement::of_event(event).into_iter().map(|statement| statement.standing(standing)));
        }
    }
}

/// The conditions of `object` that `table` lists as wrong, by type and status, each with its words.
fn wrong_conditions<'a>(object: &'a Object, table: &[(&str, &str, &str)]) -> Vec<(Condition<'a>, String)> {
    table
        .iter()
        .filter_map(|(kind, status, words)| Some((object.condition(kind, status)?, (*words).to_owned())))
        .collect()
}

/// `install_watch` is the place of [`end_of_run_watch`] among the watches.
pub fn survey<'a>(gather: &Gather<'a>, install_watch: usize) -> Vec<Ailment<'a>> {
    let objects: Vec<_> =
        gather.index.kinds().filter(|(kind, _)| *kind != "Event").flat_map(|(_, objects)| objects).collect();
    let mut ailments: Vec<_> = objects
        .into_par_iter()
        .with_min_len(256)
        .filter_map(|object| {
            let mut ailment = examine(gather, object)?;
            ailment.add_warning_events(gather);
            Some(ailment)
        })
        .collect();
    install::add(gather, install_watch, &mut ailments);
    nodes::add_reported(gather, &mut ailments);
    recurring::add(gather, &mut ailments);
    for ailment in &mut ailments {
        // Of two lines that weigh the same, the later is the deeper in a message and the newer in a log.
        ailment.statements.reverse();
        ailment.statements.sort_by_key(|statement| Reverse(statement.rank()));
        ailment.node = gather.node_of(&ailment.subject);
    }
    nodes::add_shared_failures(gather, &mut ailments);
    ailments
}

fn examine<'a>(gather: &Gather<'a>, object: &'a Object) -> Option<Ailment<'a>> {
    match (&*object.kind, &*object.group) {
        ("ClusterVersion", _) => operators::cluster_version(gather, object),
        ("ClusterOperator", _) => operators::cluster_operator(gather, object),
        ("MachineConfigPool", _) => nodes::pool(gather, object),
        ("Node", "") => nodes::node(gather, object),
        ("Machine", "machine.openshift.io") => nodes::machine(gather, object),
        ("Pod", "") => pods::pod(gather, object),
        (_, "operators.coreos.com") => olm::examine(gather, object),
        _ => others::examine(gather, object),
    }
}
