//! The survey's word on single objects, for `get --unhealthy`.

use rustc_hash::FxHashMap;

use super::gather::Gather;
use super::health;
use crate::index::{Index, Object};
use crate::model::Subject;
use crate::model::time::Seconds;

/// The state of each unhealthy object and when it began, by API group and subject.
pub struct Unwell(FxHashMap<(String, Subject), (String, Option<Seconds>)>);

/// Leaves out what the survey holds only tentatively, and objects that are well but for their logs or events.
pub fn unwell(index: &Index) -> Unwell {
    let gather = Gather::new(index);
    // No log was searched, so no watch stands for the end of an install.
    let ailments = health::survey(&gather, usize::MAX).into_iter();
    let firm = ailments.filter(|ailment| ailment.is_firm() && !ailment.is_only_complaining());
    Unwell(
        firm.filter_map(|ailment| {
            Some(((ailment.object?.group.to_string(), ailment.subject), (ailment.state, ailment.since)))
        })
        .collect(),
    )
}

impl Unwell {
    pub fn of(&self, object: &Object) -> Option<(&str, Option<Seconds>)> {
        self.0.get(&(object.group.to_string(), object.subject())).map(|(state, since)| (state.as_str(), *since))
    }
}
