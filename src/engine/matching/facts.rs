//! What signatures can read, and which of their findings the ignore list hides.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, OnceLock};

use crate::engine::draft::Draft;
use crate::engine::gather::Gather;
use crate::engine::health::Ailment;
use crate::engine::statement::{Place, Statement};
use crate::index::Object;
use crate::index::logs::{Hit, Log};
use crate::model::Subject;
use crate::signature::Ignore;

/// All that signatures can read.
pub struct Facts<'a> {
    pub gather: &'a Gather<'a>,
    /// Each with a stand-in, if the gather does not hold the object itself.
    pub(super) failing: Vec<(&'a Ailment<'a>, Option<Object>)>,
    /// All that the failing objects say, in lower case. One search of it rules out most clauses.
    pub(super) failing_words: String,
    /// The same for the events of each reason, made when a clause first asks.
    pub(super) event_words: BTreeMap<&'a str, OnceLock<String>>,
    /// By watch.
    pub(super) hits: BTreeMap<usize, Vec<(&'a Log, &'a Hit)>>,
    ignored: &'a [Ignore],
    hidden: Mutex<BTreeSet<(String, Subject)>>,
}

impl<'a> Facts<'a> {
    pub fn new(gather: &'a Gather<'a>, ailments: &'a [Ailment<'a>], ignored: &'a [Ignore]) -> Self {
        // What is tentative counts only beside a fault, which keeps `failing` silent on a healthy cluster.
        let has_fault = ailments.iter().any(|ailment| ailment.is_firm() && !ailment.is_only_complaining());
        let counts = |ailment: &&Ailment| {
            ailment.is_firm() || (has_fault && !ailment.is_chronic && ailment.check != "operator-blocks-update")
        };
        let failing = ailments
            .iter()
            .filter(counts)
            .map(|ailment| (ailment, ailment.object.is_none().then(|| Object::stand_in(&ailment.subject))));
        let mut hits: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for log in &gather.index.logs {
            log.digest.hits.iter().for_each(|hit| hits.entry(hit.watch).or_default().push((log, hit)));
        }
        let failing: Vec<_> = failing.collect();
        let failing_words = distinct_lines(
            failing.iter().flat_map(|(ailment, _)| &ailment.statements).map(|line| line.lower.as_str().into()),
        );
        let event_words = gather.events.keys().map(|reason| (&**reason, OnceLock::new())).collect();
        Self { gather, failing, failing_words, event_words, hits, ignored, hidden: Mutex::default() }
    }

    /// Whether the ignore list hides this, in which case it is counted.
    pub fn is_hidden(&self, signature: &str, subject: &Subject) -> bool {
        let is_hidden = self.ignored.iter().any(|entry| entry.hides(signature, subject));
        if let Some(mut hidden) = is_hidden.then(|| self.hidden.lock().ok()).flatten() {
            hidden.insert((signature.to_owned(), subject.clone()));
        }
        is_hidden
    }

    /// Whether `draft` rests only on events about pods that are well or gone, in a cluster where nothing is wrong.
    pub fn is_outlived(&self, draft: &Draft) -> bool {
        let is_event = |line: &Statement| matches!(line.place, Place::Message(object, ..) | Place::Field(object, _) if &*object.kind == "Event");
        let is_over =
            |subject: &Subject| subject.kind == "Pod" && self.gather.index.was_collected("Pod", subject.namespace());
        self.failing.is_empty() && draft.statements.first().is_some_and(is_event) && draft.subjects.iter().all(is_over)
    }

    pub fn hidden(&self) -> usize {
        self.hidden.lock().map_or(0, |hidden| hidden.len())
    }
}

pub(super) fn distinct_lines<'t>(lines: impl Iterator<Item = Cow<'t, str>>) -> String {
    lines.collect::<rustc_hash::FxHashSet<_>>().iter().flat_map(|line| [line, "\n"]).collect()
}
