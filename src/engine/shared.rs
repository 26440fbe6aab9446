//! Makes one finding of several that meet the same error: by one signature, or at one registry, webhook or host.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::chain;
use super::draft::{Draft, Origin};
use super::knowledge::Weight;
use super::statement::{Place, Statement};
use crate::model::{Link, Role, Severity, Subject, listed};

const QUOTES: usize = 3;
const TELLING_BYTES: usize = 60;

pub fn fold(drafts: &mut Vec<Draft>) {
    by_target(drafts);
    by_signature(drafts);
}

fn is_open(draft: &Draft) -> bool {
    draft.parent.is_none() && draft.severity > Severity::Info && draft.role != Role::Risk
}

/// A signature makes a finding for each title, though one fault may hit two volumes or be worded in two ways.
fn by_signature(drafts: &mut [Draft]) {
    let mut firsts: FxHashMap<_, usize> = FxHashMap::default();
    let mut further: BTreeMap<usize, BTreeSet<String>> = BTreeMap::new();
    for at in (0..drafts.len()).filter(|at| is_open(&drafts[*at]) && drafts[*at].is_signature()).collect::<Vec<_>>() {
        let draft = &drafts[at];
        // A few words, such as OOMKilled, do not show that two workloads have one fault.
        let tells = |line: &&Statement| line.text.len() >= TELLING_BYTES || draft.subject().kind == "Node";
        let error = draft.statements.first().filter(tells).filter(|line| !matches!(line.place, Place::Field(..)));
        let likenesses = error.map(|line| Likeness::Error(line.line_template())).into_iter();
        let keys: Vec<_> = likenesses
            .chain([Likeness::Subject(draft.subject().clone())])
            .map(|key| (draft.signature.clone(), key))
            .collect();
        let first = keys.iter().find_map(|key| firsts.get(key).copied()).unwrap_or(at);
        firsts.extend(keys.into_iter().map(|key| (key, first)));
        if first != at {
            let named = draft.at_fault.as_ref().unwrap_or(draft.subject());
            let is_new = drafts[first].at_fault.as_ref().unwrap_or(drafts[first].subject()) != named;
            further.entry(first).or_default().extend(is_new.then(|| named.to_string()));
            drafts[at].parent = Some((first, Link { reason: "it is the same fault".to_owned(), guess: true }));
        }
    }
    for (first, names) in further.into_iter().filter(|(_, names)| !names.is_empty()) {
        drafts[first].title += &format!(" (also {})", listed(&Vec::from_iter(names), 1));
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Error(u64),
    Subject(Subject),
}

fn by_target(drafts: &mut Vec<Draft>) {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, draft) in drafts.iter().enumerate().filter(|(_, draft)| is_open(draft)) {
        let mut lines = draft.best().into_iter().chain(&draft.statements);
        if let Some((class, target)) = draft
            .class()
            .and_then(|class| Some((class, lines.find_map(|line| chain::target(&line.text, &line.lower))?)))
        {
            groups.entry((class.name.as_str(), target)).or_default().push(at);
        }
    }
    // An operator only reports what the other side does to it, so there one is enough.
    let only_reports = |draft: &Draft| !draft.is_signature() && draft.subject().kind == "ClusterOperator";
    // A bare address names nothing that a reader could look at.
    let is_named = |name: &str| name.contains(char::is_alphabetic) && !name.starts_with('[');
    groups.retain(|(_, (_, name)), members| members.len() > 1 || (only_reports(&drafts[members[0]]) && is_named(name)));
    for ((class, (kind, name)), members) in groups {
        let known = members
            .iter()
            .copied()
            .filter(|at| drafts[*at].is_known_cause())
            .max_by_key(|at| (drafts[*at].origin, drafts[*at].subjects.len()));
        let cause = known.unwrap_or_else(|| {
            let common = common(Subject::new(kind, "", &name), members.iter().map(|at| &drafts[*at]).collect());
            drafts.push(common);
            drafts.len() - 1
        });
        for member in members.into_iter().filter(|member| *member != cause) {
            drafts[member].parent =
                Some((cause, Link { reason: format!("it meets the same {class} error at {name}"), guess: false }));
        }
    }
}

fn common<'a>(target: Subject, members: Vec<&Draft<'a>>) -> Draft<'a> {
    let first = members[0];
    let victims: Vec<_> = members.iter().flat_map(|member| &member.subjects).map(ToString::to_string).collect();
    let phrase = first.best().map(|line| chain::phrase(&line.text)).unwrap_or_default();
    let title = match victims.len() {
        1 => format!("{target} fails the {} operator: {phrase}", first.subject().name),
        count => format!("{target} fails {count} objects with one error: {phrase}"),
    };
    let (class, components) = (first.class(), members.iter().flat_map(|member| member.components()));
    Draft {
        summary: format!("{} It hits {}.", class.map_or("", |class| &class.means), listed(&victims, 3)),
        remedy: class.map(|class| class.advice.clone()).unwrap_or_default(),
        commands: first.commands.clone(),
        role: if first.weight() >= Weight::Unknown { Role::Cause } else { Role::Symptom },
        subjects: vec![target],
        explains: components.map(|component| Subject::new("ClusterOperator", "", &component.name)).collect(),
        statements: members.iter().take(QUOTES).filter_map(|member| member.best().cloned()).collect(),
        since: members.iter().filter_map(|member| member.since).min(),
        ..Draft::new("shared-error", Origin::Shared, first.severity, title)
    }
}
