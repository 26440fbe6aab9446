//! Which lines a root cause quotes.

use std::collections::BTreeSet;

use crate::engine::draft::Draft;
use crate::engine::knowledge::Weight;
use crate::engine::rank::Family;
use crate::engine::statement::{self, Place, Statement};
use crate::model::Role;

pub const FIRST_QUOTES: usize = 3;

/// The first quotes are all that many people read: the root's own, then whatever says the most, then a setting.
pub fn choose_quotes<'a>(root: &mut Draft<'a>, others: Vec<Statement<'a>>, mut leads: Vec<Statement<'a>>) {
    if !root.statements.iter().all(Statement::is_bare) || !others.is_empty() {
        root.statements.retain(|line| !line.is_bare());
    }
    let keep =
        if root.is_signature() { root.statements.len().min(FIRST_QUOTES - 1) } else { root.statements.len().min(1) };
    let mut rest = root.statements.split_off(keep);
    let is_worth_a_place = |own: &Statement| {
        (root.is_known_cause() || (keep == 1 && own.reading.weight >= Weight::Unknown))
            && root.statements.iter().all(|quoted| quoted.template() != own.template())
    };
    if rest.first().is_some_and(is_worth_a_place) {
        root.statements.push(rest.remove(0));
    }
    let said: BTreeSet<_> = root.statements.iter().map(Statement::template).collect();
    // Beside an error that explains the fault, its consequences' symptoms are only padding.
    let least = if root.weight() >= Weight::Unknown { Weight::Unknown } else { Weight::Symptom };
    let others = others.iter().filter(|line| line.reading.weight >= least);
    let own = rest.iter().filter(|line| {
        !matches!(line.place, Place::Log(..))
            || line.reading.weight >= Weight::Pointer
            || root.weight() == Weight::Symptom
    });
    let fresh = own.chain(others).filter(|line| {
        line.reading.weight > Weight::Noise && !said.contains(&line.template()) && (!line.is_bare() || said.is_empty())
    });
    root.statements.extend(statement::best(fresh, FIRST_QUOTES).into_iter().cloned().collect::<Vec<_>>());
    leads.truncate(2);
    let at = root.statements.len().min(FIRST_QUOTES - 1);
    root.statements.splice(at..at, leads);
}

/// The best words of the roots that explain nothing, for a fault that nothing explains or that is near them.
pub fn unexplained<'a>(drafts: &[Draft<'a>], families: &[Family], root: usize) -> Vec<Statement<'a>> {
    let strays = families
        .iter()
        .map(|family| &drafts[family[0]])
        .filter(|draft| draft.severity < drafts[root].severity && draft.role != Role::Risk && !draft.is_chronic);
    let lead = |draft: &Draft<'a>| {
        Some(
            Statement { note: Some("a lead from elsewhere in the cluster".to_owned()), ..draft.best()?.clone() }
                .standing(-3),
        )
    };
    let suspects = drafts[root].class().map_or(&[][..], |class| &class.suspects);
    let is_near = |namespace: &String| {
        let host = format!(".{namespace}.svc");
        drafts[root].subject().namespace() == namespace
            || drafts[root].statements.iter().any(|line| line.lower.contains(&host))
    };
    let is_suspect = |draft: &Draft| {
        draft.components().iter().any(|component| suspects.contains(&component.name))
            || (draft.depth() >= 4 && draft.subject().namespace.as_ref().is_some_and(is_near))
    };
    strays
        .filter(|draft| is_suspect(draft) || (draft.depth() >= 4 && drafts[root].depth() < 4))
        .take(2)
        .filter_map(lead)
        .collect()
}
