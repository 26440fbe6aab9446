//! Orders the findings: the most likely cause first, each followed by its consequences.

use std::cmp::Reverse;

use super::draft::{Draft, Origin};
use super::health::is_down;
use super::knowledge::{COMPONENTS, Weight};
use super::link::ancestors;
use crate::model::{Role, Severity};

/// A root cause and all that follows from it, as positions among the drafts. The root comes first.
pub type Family = Vec<usize>;

/// Also settles severities: a cause is as grave as its worst consequence.
pub fn rank(drafts: &mut [Draft]) -> Vec<Family> {
    let mut children = vec![Vec::new(); drafts.len()];
    for at in 0..drafts.len() {
        for ancestor in ancestors(drafts, at).skip(1).collect::<Vec<_>>() {
            drafts[ancestor].severity = drafts[ancestor].severity.max(drafts[at].severity);
        }
        drafts[at].parent.iter().for_each(|(parent, _)| children[*parent].push(at));
    }
    for list in &mut children {
        list.sort_by_key(|at| (Reverse(drafts[*at].severity), Reverse(drafts[*at].depth())));
    }
    let mut families: Vec<Family> = Vec::new();
    for root in (0..drafts.len()).filter(|at| drafts[*at].parent.is_none()) {
        let (mut family, mut pending) = (Vec::new(), vec![root]);
        while let Some(at) = pending.pop() {
            family.push(at);
            pending.extend(children[at].iter().rev());
        }
        families.push(family);
    }
    // What was only tentative is real once a fault explains it.
    for family in &families {
        let root = &drafts[family[0]];
        drafts[family[0]].is_node_down =
            root.subject().kind == "Node" && family.iter().any(|at| is_down(&drafts[*at].signature));
        let floor = drafts[family[0]].severity.min(Severity::Warning);
        family.iter().for_each(|at| drafts[*at].severity = drafts[*at].severity.max(floor));
    }
    families.sort_by_cached_key(|family| {
        let root = &drafts[family[0]];
        (Reverse(root.severity), Reverse(points(drafts, family)), root.since.is_none(), root.since, root.title.clone())
    });
    families
}

/// A cause is more specific than its effects, explains more, and lies in a lower layer.
fn points(drafts: &[Draft], family: &Family) -> i32 {
    let root = &drafts[family[0]];
    let is_operator = |at: &&usize| {
        drafts[**at].origin == Origin::State
            && matches!(drafts[**at].subject().kind.as_str(), "ClusterOperator" | "ClusterVersion" | "Node")
    };
    let doublings = |count: usize| (count + 1).ilog2() as i32;
    let reach = 4 * doublings(family.iter().filter(is_operator).count()) + doublings(family.len() - 1);
    let layer = root.components().iter().map(|component| component.layer()).min();
    let footing = match layer {
        _ if root.subject().kind == "Node" => 3,
        Some(layer) => 1 + i32::from(layer < COMPONENTS.len() / 3),
        None => 0,
    };
    let specificity = match root.role {
        // An update blocker is what its owner asked about, more often than any other note is.
        Role::Risk => {
            i32::from(root.weight() >= Weight::Unknown)
                + i32::from(family.iter().any(|at| drafts[*at].signature == "operator-blocks-update"))
        }
        _ => 2 * i32::from(root.depth()) + 3,
    };
    let doubt = 30 * i32::from(root.is_chronic)
        + 3 * i32::from(root.origin == Origin::Complaint)
        + 6 * i32::from(root.subject().kind == "Alert" && !root.is_signature());
    specificity + reach + footing - doubt
}
