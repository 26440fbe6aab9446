//! The last guess: an operator or a log that has no error of its own, and began along with a cascade, is part of it.

use rustc_hash::FxHashSet;

use super::{ONSET_SLACK, Rule, ancestors, is_operators_state, join};
use crate::engine::draft::{Draft, Origin};
use crate::engine::knowledge::Weight;
use crate::model::Severity;

/// How many operators a cause must explain to be a cascade.
const CASCADE: usize = 2;

pub fn join_to_cascade(drafts: &mut [Draft]) {
    let roots: Vec<_> = (0..drafts.len()).map(|at| ancestors(drafts, at).last().unwrap_or(at)).collect();
    let operators: Vec<_> = (0..drafts.len()).filter(|at| is_operators_state(&drafts[*at])).collect();
    let says_why = |draft: &Draft| {
        draft.weight() > if draft.origin == Origin::Complaint { Weight::Pointer } else { Weight::Symptom }
    };
    let speaking: FxHashSet<_> = (0..drafts.len()).filter(|at| says_why(&drafts[*at])).map(|at| roots[at]).collect();
    let is_log = |draft: &Draft| draft.origin == Origin::Complaint && draft.severity > Severity::Info;
    let stragglers: Vec<_> = (0..drafts.len())
        .filter(|at| roots[*at] == *at && !speaking.contains(at) && (operators.contains(at) || is_log(&drafts[*at])))
        .collect();
    for straggler in stragglers {
        let began_together = |other: &&usize| {
            drafts[**other].since.zip(drafts[straggler].since).is_some_and(|(a, b)| (a - b).abs() <= ONSET_SLACK)
        };
        let mut causes: Vec<_> = operators.iter().filter(began_together).map(|other| roots[*other]).collect();
        causes.retain(|cause| drafts[*cause].is_known_cause() || drafts[*cause].weight() > Weight::Symptom);
        causes.sort_unstable();
        let largest = causes.chunk_by(|a, b| a == b).max_by_key(|family| family.len());
        if let Some(family) = largest.filter(|family| family.len() >= CASCADE) {
            join(drafts, Rule::Together, straggler, family[0]);
        }
    }
}
