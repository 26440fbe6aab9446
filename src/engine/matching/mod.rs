//! Runs one signature: joins its clauses on their variables, and makes a draft of each distinct title.

mod facts;
mod history;
mod sources;

pub use facts::Facts;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::draft::{Draft, Origin};
use super::{chain, describe};
use crate::document::Node;
use crate::model::{Command, Problem, ProblemKind, Release, Role, Severity, Subject};
use crate::signature::{Clause, Rule, Signature, parse_subject, template};
use sources::{Group, Match, Matcher};

const QUOTES_PER_FINDING: usize = 5;

const SUBJECTS: &str = "{subjects}";

type Variables = Vec<(String, String)>;

fn value_of<'v>(variables: &'v Variables, name: &str) -> Option<&'v str> {
    variables.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
}

/// One way in which the clauses so far all hold.
#[derive(Clone, Default)]
struct Row<'a> {
    variables: Variables,
    named: Vec<(&'a str, Node<'a>)>,
    groups: Vec<Rc<Group<'a>>>,
}

impl<'a> Row<'a> {
    fn agrees_with(&self, group: &Group) -> bool {
        group.variables.iter().all(|(name, value)| value_of(&self.variables, name).is_none_or(|known| known == value))
    }

    fn joined(&self, group: &Rc<Group<'a>>) -> Self {
        let mut row = self.clone();
        row.variables
            .extend(group.variables.iter().filter(|(name, _)| value_of(&self.variables, name).is_none()).cloned());
        row.named.extend(group.named);
        row.groups.push(group.clone());
        row
    }
}

/// The drafts of one signature, and its first expression that failed.
pub fn run<'a>(facts: &'a Facts<'a>, signature: &'a Signature) -> (Vec<Draft<'a>>, Option<Problem>) {
    let rule = &signature.rule;
    let range = rule.versions.as_deref().and_then(|range| semver::VersionReq::parse(range).ok());
    if range.zip(facts.gather.release.as_ref()).is_some_and(|(range, release)| !release.is_in(&range)) {
        return (Vec::new(), None);
    }
    let matcher = Matcher::new(facts);
    let mut rows = vec![Row::default()];
    for (position, clause) in rule.clauses.iter().enumerate() {
        rows = join(&matcher, &rows, clause, position > 0 && reads_row(clause, &rows));
        if rows.is_empty() {
            break;
        }
    }
    let problem = matcher.error.take().map(|(path, error)| {
        Problem::new(
            ProblemKind::Signature,
            &path,
            format!("signature {} could not be evaluated: {error}", signature.id),
        )
    });
    (drafts(facts, signature, &rows), problem)
}

/// Whether the clause can match differently for each row.
fn reads_row(clause: &Clause, rows: &[Row]) -> bool {
    let names: BTreeSet<_> = rows.iter().flat_map(|row| &row.named).map(|(name, _)| *name).chain(["vars"]).collect();
    clause.tree().iter().any(|clause| {
        clause.selectors().any(|text| template::variables(text).next().is_some())
            || clause.expressions().any(|expression| names.iter().any(|name| expression.reads(name)))
    })
}

fn join<'a>(matcher: &Matcher<'a>, rows: &[Row<'a>], clause: &'a Clause, reads_row: bool) -> Vec<Row<'a>> {
    let wanted = clause.not.as_deref().unwrap_or(clause);
    let shared = (!reads_row).then(|| Table::new(matcher.groups(wanted, &Row::default()), rows));
    let mut joined = Vec::new();
    for row in rows {
        let own = if reads_row { matcher.groups(wanted, row) } else { Vec::new() };
        let candidates = shared.as_ref().map_or(own.as_slice(), |table| table.candidates(row));
        let mut agreeing = candidates.iter().filter(|group| row.agrees_with(group)).peekable();
        match (agreeing.peek().is_some(), &clause.not) {
            (false, Some(absent)) if matcher.could_be_seen(absent, row) => joined.push(row.clone()),
            (false, None) if clause.optional => joined.push(row.clone()),
            (true, None) if clause.optional => joined.extend(agreeing.next().map(|group| row.joined(group))),
            (true, None) => joined.extend(agreeing.map(|group| row.joined(group))),
            _ => {}
        }
    }
    joined
}

/// The groups of a clause, by the value of a variable that they share with every row.
struct Table<'a> {
    key: Option<String>,
    groups: FxHashMap<String, Vec<Rc<Group<'a>>>>,
}

impl<'a> Table<'a> {
    fn new(groups: Vec<Rc<Group<'a>>>, rows: &[Row]) -> Self {
        let is_everywhere = |name: &&String| {
            groups
                .iter()
                .map(|group| &group.variables)
                .chain(rows.iter().map(|row| &row.variables))
                .all(|variables| value_of(variables, name).is_some())
        };
        let key =
            groups.first().and_then(|group| group.variables.iter().map(|(name, _)| name).find(is_everywhere)).cloned();
        let mut table = Self { key, groups: FxHashMap::default() };
        for group in groups {
            table.groups.entry(table.key_in(&group.variables).to_owned()).or_default().push(group);
        }
        table
    }

    fn key_in<'v>(&self, variables: &'v Variables) -> &'v str {
        self.key.as_ref().and_then(|key| value_of(variables, key)).unwrap_or_default()
    }

    fn candidates(&self, row: &Row) -> &[Rc<Group<'a>>] {
        self.groups.get(self.key_in(&row.variables)).map_or(&[], Vec::as_slice)
    }
}

fn drafts<'a>(facts: &Facts<'a>, signature: &Signature, rows: &[Row<'a>]) -> Vec<Draft<'a>> {
    let rule = &signature.rule;
    let mut by_title: BTreeMap<String, (Draft, BTreeSet<Subject>, BTreeSet<Subject>)> = BTreeMap::new();
    for (row, first) in rows.iter().flat_map(|row| row.groups[0].matches.iter().map(move |first| (row, first))) {
        let subject = match &rule.subject {
            Some(text) => parse_subject(&template::fill(text, |name| lookup(row, &first.subject, name))),
            None => first.subject.clone(),
        };
        if facts.is_hidden(&signature.id, &subject) {
            continue;
        }
        let value = |name: &str| lookup(row, &subject, name);
        let (draft, subjects, explains) =
            by_title.entry(template::fill(&rule.title, value).into_owned()).or_insert_with_key(|title| {
                let compares = row.groups.iter().any(|group| group.is_compared);
                let mut draft =
                    worded(signature, title, Origin::Signature { clauses: row.groups.len(), compares }, value);
                if let Some(text) = &rule.at_fault {
                    draft.at_fault = Some(parse_subject(&template::fill(text, value)));
                } else if rule.subject.is_none() && rule.role != Role::Risk && subject.kind == "ClusterOperator" {
                    draft.at_fault = at_fault(row, first);
                }
                draft.summary.extend(known_bug(rule, facts.gather.release.as_ref()));
                let quoted = row.groups[1..].iter().filter(|group| !group.is_context).map(|group| &group.matches[0]);
                draft.statements.extend(std::iter::once(first).chain(quoted).map(|found| found.statement.clone()));
                (draft, BTreeSet::new(), BTreeSet::new())
            });
        explains.extend(rule.explains.iter().map(|text| parse_subject(&template::fill(text, value))));
        draft.since = draft.since.into_iter().chain(first.since).min();
        if subjects.insert(subject.clone()) {
            if subjects.len() > 1 && draft.statements.len() < QUOTES_PER_FINDING {
                draft.statements.push(first.statement.clone());
            }
            draft.nodes.extend(facts.gather.node_of(&subject));
            draft.subjects.push(subject);
        }
    }
    by_title
        .into_values()
        .filter(|(draft, ..)| !draft.at_fault.as_ref().is_some_and(|subject| facts.is_hidden(&signature.id, subject)))
        .map(|(mut draft, _, explains)| {
            let names = describe::name_of(&draft);
            for text in [&mut draft.title, &mut draft.summary, &mut draft.remedy] {
                *text = text.replace(SUBJECTS, &names).replace(" on NODE", " on a node");
            }
            let mut quoted = BTreeSet::new();
            draft.statements.retain(|line| quoted.insert(line.text.clone()));
            if facts.is_outlived(&draft) {
                draft.severity = Severity::Info;
            }
            Draft { explains: explains.into_iter().collect(), ..draft }
        })
        .collect()
}

/// An operator that reports a fault is not the thing at fault, when the match knows of another.
fn at_fault(row: &Row, first: &Match) -> Option<Subject> {
    let mut others = row.groups[1..].iter().map(|group| &group.matches[0].subject);
    let target = || {
        chain::target(&first.statement.text, &first.statement.lower).map(|(kind, name)| Subject::new(kind, "", &name))
    };
    others
        .find(|other| {
            !matches!(other.kind.as_str(), "ClusterOperator" | "ClusterVersion" | "File" | "Alert" | "Infrastructure")
        })
        .cloned()
        .or_else(target)
}

fn lookup<'v>(row: &'v Row, subject: &'v Subject, name: &str) -> &'v str {
    value_of(&row.variables, name).unwrap_or(match name {
        "kind" => &subject.kind,
        "namespace" => subject.namespace(),
        "name" => &subject.name,
        // Filled in once all of them are known.
        "subjects" => SUBJECTS,
        _ => "",
    })
}

fn worded<'a, 'v>(
    signature: &Signature,
    title: &str,
    origin: Origin,
    value: impl Fn(&str) -> &'v str + Copy,
) -> Draft<'a> {
    let rule = &signature.rule;
    let fill = |text: &String| template::fill(text, value).trim().to_owned();
    let command = |command: &Command| Command {
        why: fill(&command.why),
        run: template::fill_command(command.run.trim(), value),
        warning: command.warning.as_ref().map(fill),
    };
    Draft {
        summary: fill(&rule.summary),
        remedy: fill(&rule.remedy),
        commands: rule.commands.iter().map(command).collect(),
        references: rule.references.clone(),
        role: rule.role,
        ..Draft::new(&signature.id, origin, rule.severity, title.to_owned())
    }
}

fn known_bug(rule: &Rule, release: Option<&Release>) -> Option<String> {
    let fixes: Vec<_> = rule.fixed_in.iter().filter_map(|fix| Release::parse(fix)).collect();
    let list = (!fixes.is_empty()).then(|| rule.fixed_in.join(" and "))?;
    Some(match release.and_then(|release| release.has_fix(&fixes)) {
        Some(false) => format!(" Known bug, fixed in {list}."),
        Some(true) => {
            format!(" A bug like this was fixed in {list}, which this release should have: report it as a regression.")
        }
        None => format!(" Known bug, fixed in {list}; this build may be older than the fix."),
    })
}
