//! What one clause of a signature matches.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::facts::Facts;
use super::{Row, Variables, value_of};
use crate::document::Node;
use crate::engine::health::Ailment;
use crate::engine::knowledge::Weight;
use crate::engine::statement::{Statement, line_ranges};
use crate::index::{OWN_GROUP, Object, Selector};
use crate::model::Subject;
use crate::model::time::Seconds;
use crate::pattern::{Pattern, fits};
use crate::signature::{Clause, OneOrMany, template};

pub struct Match<'a> {
    pub subject: Subject,
    pub statement: Statement<'a>,
    pub since: Option<Seconds>,
    pub variables: Variables,
    pub this: Option<Node<'a>>,
    pub count: usize,
    pub minutes: usize,
}

/// The matches of a clause that set the same variables.
pub struct Group<'a> {
    pub variables: Variables,
    pub named: Option<(&'a str, Node<'a>)>,
    pub matches: Vec<Match<'a>>,
    /// Its clause only asks that something be well, which is not worth a quote.
    pub is_context: bool,
    /// Its clause also compared the match with other objects.
    pub is_compared: bool,
}

pub struct Matcher<'a> {
    pub facts: &'a Facts<'a>,
    /// The path of the first object on which an expression failed, and why.
    pub error: RefCell<Option<(String, String)>>,
}

/// A field that a clause has chosen in an object, with the variables set so far.
pub struct Spot<'a> {
    pub field: Node<'a>,
    pub variables: Variables,
    pub since: Option<Seconds>,
}

impl<'a> Matcher<'a> {
    pub fn new(facts: &'a Facts<'a>) -> Self {
        Self { facts, error: RefCell::default() }
    }

    pub(super) fn groups(&self, clause: &'a Clause, row: &Row<'a>) -> Vec<Rc<Group<'a>>> {
        if !clause.any.is_empty() {
            return clause.any.iter().flat_map(|alternative| self.groups(alternative, row)).collect();
        }
        let mut by_variables: BTreeMap<Variables, Vec<Match>> = BTreeMap::new();
        for mut found in self.matches(clause, row) {
            found.variables.sort();
            by_variables.entry(std::mem::take(&mut found.variables)).or_default().push(found);
        }
        let is_well = |wanted: &String| matches!(wanted.as_str(), "Ready=True" | "Available=True" | "Degraded=False");
        let is_context = !clause.condition.is_empty() && clause.condition.iter().all(is_well) && clause.regex.is_none();
        let is_compared = !by_variables.is_empty() && clause.test.as_ref().is_some_and(|test| test.reads("objects"));
        let mut groups = Vec::new();
        for (variables, matches) in by_variables {
            let (count, minutes) = matches
                .iter()
                .fold((0, 0), |(count, minutes), found| (count + found.count, found.minutes.max(minutes)));
            if count < clause.at_least.unwrap_or(1) || minutes < clause.minutes.unwrap_or(0) {
                continue;
            }
            match clause.alias.as_deref() {
                None => groups.push(Group { variables, named: None, matches, is_context, is_compared }),
                Some(alias) => groups.extend(matches.into_iter().map(|found| Group {
                    variables: variables.clone(),
                    named: found.this.map(|this| (alias, this)),
                    matches: vec![found],
                    is_context,
                    is_compared,
                })),
            }
        }
        groups.into_iter().map(Rc::new).collect()
    }

    /// Whether finding nothing proves anything: absence from what was not collected does not.
    pub(super) fn could_be_seen(&self, absent: &Clause, row: &Row) -> bool {
        let index = self.facts.gather.index;
        let namespaces = filled(&absent.namespace, row);
        let was_collected = |selector: &Cow<str>| {
            let selector = Selector { name: "*", ..Selector::parse(selector) };
            match namespaces.iter().find(|namespace| !namespace.contains('*')) {
                Some(namespace) => index.was_collected(selector.kind, namespace),
                None => index.was_listed(selector.kind) || !index.select(selector, "*").is_empty(),
            }
        };
        filled(&absent.object, row).iter().all(was_collected)
            && absent.any.iter().all(|alternative| self.could_be_seen(alternative, row))
    }

    fn matches(&self, clause: &'a Clause, row: &Row<'a>) -> Vec<Match<'a>> {
        let index = self.facts.gather.index;
        let mut namespaces = filled(&clause.namespace, row);
        if namespaces.is_empty() {
            namespaces.push("*".into());
        }
        let is_in_namespace = |namespace: &str| namespaces.iter().any(|glob| fits(glob, namespace));
        if !clause.log.is_empty() {
            return self.lines(clause, row);
        }
        if !clause.event.is_empty() {
            return self.events(clause, row, is_in_namespace);
        }
        let mut matches = Vec::new();
        let failing = filled(&clause.failing, row);
        let failing: Vec<_> = failing.iter().map(|text| Selector::parse(text)).collect();
        let reads_words = clause.condition.is_empty() && clause.field.is_none();
        let could_match = !failing.is_empty()
            && clause
                .regex
                .as_ref()
                .filter(|_| reads_words)
                .is_none_or(|pattern| pattern.could_match(&self.facts.failing_words));
        for (ailment, stand_in) in self.facts.failing.iter().take_while(|_| could_match) {
            let Some(object) = ailment.object.or(stand_in.as_ref()) else { continue };
            if failing.iter().any(|selector| selector.fits(&object.kind, &object.group, &object.name))
                && is_in_namespace(&object.namespace)
            {
                self.failing(clause, row, ailment, object, &mut matches);
            }
        }
        let objects = filled(&clause.object, row);
        let own =
            |kind, names: &'a OneOrMany| names.iter().map(move |name| Selector { kind, group: Some(OWN_GROUP), name });
        for selector in objects
            .iter()
            .map(|text| Selector::parse(text))
            .chain(own("Alert", &clause.alert))
            .chain(own("File", &clause.file))
        {
            for object in namespaces.iter().flat_map(|namespace| index.select(selector, namespace)) {
                self.object(clause, row, object, &mut matches);
            }
        }
        matches
    }

    fn object(&self, clause: &Clause, row: &Row, object: &'a Object, matches: &mut Vec<Match<'a>>) {
        let start = matches.len();
        for spot in self.spots(clause, object) {
            self.read(clause, row, object, spot, matches);
        }
        // An object counts once, however many of its lines match.
        matches.iter_mut().skip(start + 1).for_each(|found| found.count = usize::from(!found.variables.is_empty()));
    }

    fn spots(&self, clause: &Clause, object: &'a Object) -> Vec<Spot<'a>> {
        let gather = self.facts.gather;
        let has_held = |since| clause.held_for.is_none_or(|span| gather.age(since) >= span.0);
        let root = object.root();
        if clause.condition.is_empty() {
            let since = if &*object.kind == "Alert" { root.time("activeAt") } else { None };
            if clause.held_for.is_some() && !has_held(since.or_else(|| object.created())) {
                return Vec::new();
            }
            let usual =
                ["annotations.description", "annotations.message", "metadata.name", "labels.alertname", "lastError"];
            let fields = clause.field.as_ref().map_or_else(
                || vec![usual.iter().find_map(|path| root.at(path)).unwrap_or(root)],
                |path| root.select(path),
            );
            return fields.into_iter().map(|field| Spot { field, variables: Vec::new(), since }).collect();
        }
        let wanted = object.conditions().filter(|condition| {
            let is_it = |wanted: &String| {
                wanted
                    .split_once('=')
                    .is_some_and(|(kind, status)| fits(status, &condition.status) && fits(kind, &condition.kind))
            };
            clause.condition.iter().any(is_it) && has_held(condition.since())
        });
        let spot = |condition: crate::index::Condition<'a>| {
            let variables = captured(clause.reason.as_ref(), &condition.node.str("reason"))?;
            let field = ["message", "reason", "type"]
                .iter()
                .filter_map(|key| condition.node.get(key))
                .find(|field| !field.text().is_empty())?;
            Some(Spot { field, variables, since: condition.since() })
        };
        wanted.filter_map(spot).collect()
    }

    /// Matches the regex on each line of a field.
    pub(super) fn read(
        &self,
        clause: &Clause,
        row: &Row,
        object: &'a Object,
        spot: Spot<'a>,
        matches: &mut Vec<Match<'a>>,
    ) {
        let (this, field) = (object.root(), spot.field);
        let mut add = |variables, statement: &dyn Fn() -> Statement<'a>| {
            if let Some(variables) = self.tested(clause, row, this, &object.path, variables) {
                matches.push(Match {
                    subject: object.subject(),
                    statement: statement(),
                    since: spot.since,
                    variables,
                    this: Some(this),
                    count: 1,
                    minutes: 0,
                });
            }
        };
        let is_message = |text: &str| text.contains(' ') && &*object.kind != "Secret";
        let Some(pattern) = clause.regex.as_deref() else {
            let best_line = || crate::engine::statement::best(&Statement::lines(object, field), 1).pop().cloned();
            return add(spot.variables, &|| {
                is_message(&field.text()).then(best_line).flatten().unwrap_or_else(|| Statement::field(object, field))
            });
        };
        let text = if field.is_map() || field.is_list() { field.source() } else { field.text() };
        for range in line_ranges(&text) {
            if let Some(variables) = captured(Some(pattern), &text[range.clone()]) {
                let is_line = is_message(&text) && field.scalar().is_some();
                add([spot.variables.clone(), variables].concat(), &|| {
                    if is_line {
                        Statement::line(object, field, &text, range.clone())
                    } else {
                        Statement::field(object, field)
                    }
                });
            }
        }
    }

    fn failing(
        &self,
        clause: &Clause,
        row: &Row,
        ailment: &'a Ailment<'a>,
        object: &'a Object,
        matches: &mut Vec<Match<'a>>,
    ) {
        // An object that only complains is not itself failing, so only its words can match.
        if ailment.is_only_complaining() && (clause.regex.is_none() || clause.field.is_some()) {
            return;
        }
        if !clause.condition.is_empty() || clause.field.is_some() {
            return self.object(clause, row, object, matches);
        }
        if clause.held_for.is_some_and(|span| self.facts.gather.age(ailment.since) < span.0) {
            return;
        }
        let start = matches.len();
        let said = ailment.statements.iter().filter(|statement| {
            statement.reading.weight > Weight::Noise
                || statement.reading.class.is_some_and(|class| class.weight == Weight::Noise)
        });
        for statement in said.take(if clause.regex.is_some() { usize::MAX } else { 1 }) {
            let variables = clause.regex.as_ref().map_or(Some(Vec::new()), |pattern| {
                Some(pattern.variables(&pattern.captures(&statement.text, &statement.lower)?))
            });
            let Some(variables) =
                variables.and_then(|variables| self.tested(clause, row, object.root(), &object.path, variables))
            else {
                continue;
            };
            if matches[start..].iter().all(|known| known.variables != variables) {
                let (subject, statement) = (ailment.subject.clone(), statement.clone());
                matches.push(Match {
                    subject,
                    statement,
                    since: ailment.since,
                    variables,
                    this: Some(object.root()),
                    count: 1,
                    minutes: 0,
                });
            }
        }
    }

    /// Applies `where` and `bind`. An expression that fails is noted, never taken as false.
    pub(super) fn tested(
        &self,
        clause: &Clause,
        row: &Row,
        this: Node,
        path: &str,
        mut variables: Variables,
    ) -> Option<Variables> {
        if clause.test.is_none() && clause.bind.is_empty() {
            return Some(variables);
        }
        let visible = if variables.is_empty() {
            Cow::from(&row.variables)
        } else {
            [variables.clone(), row.variables.clone()].concat().into()
        };
        let bound = self.facts.gather.with_scope(this, &visible, &row.named, |scope| -> Result<_, String> {
            if !clause.test.as_ref().map_or(Ok(true), |test| test.is_true(scope))? {
                return Ok(None);
            }
            clause
                .bind
                .iter()
                .map(|(name, expression)| Ok((name.clone(), expression.text(scope)?)))
                .collect::<Result<Vec<_>, _>>()
                .map(Some)
        });
        variables.extend(bound.unwrap_or_else(|error| {
            self.error.borrow_mut().get_or_insert((path.to_owned(), error));
            None
        })?);
        Some(variables)
    }
}

/// The variables of a match; `None` when there is a pattern and it does not match.
fn captured(pattern: Option<&Pattern>, text: &str) -> Option<Variables> {
    pattern.map_or(Some(Vec::new()), |pattern| {
        Some(pattern.variables(&pattern.captures(text, &text.to_ascii_lowercase())?))
    })
}

pub(super) fn filled<'t>(texts: &'t OneOrMany, row: &Row) -> Vec<Cow<'t, str>> {
    texts.iter().map(|text| template::fill(text, |name| value_of(&row.variables, name).unwrap_or_default())).collect()
}
